// A server's load would put the code to read its data on every page of the site.
import { resolve } from '$app/paths';
import type { EXAMPLE_LINKS } from '$lib/site/examples';
import type { Figures } from '$lib/study/figures';

export async function load({ fetch }) {
	const response = await fetch(resolve('/examples/figures.json'));
	return { figures: (await response.json()) as Record<keyof typeof EXAMPLE_LINKS, Figures[]> };
}
