import { EXAMPLE_LINKS } from '$lib/site/examples';
import { figuresOf } from '$lib/study/figures';
import { json } from '@sveltejs/kit';

export const prerender = true;

export const GET = () => json(figuresOf(EXAMPLE_LINKS));
