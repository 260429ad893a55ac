import { EXAMPLE_LINKS } from '$lib/site/examples';
import { figuresOf } from '$lib/study/figures';

export const load = () => ({ figures: figuresOf(EXAMPLE_LINKS) });
