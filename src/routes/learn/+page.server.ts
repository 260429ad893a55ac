import { LESSON_LABS } from '$lib/site/learn/labs';
import { figuresOf } from '$lib/study/figures';

export const load = () => ({ figures: figuresOf(LESSON_LABS) });
