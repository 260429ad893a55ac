<!-- A heuristic's total, over a board and the terms that make it up. -->
<script lang="ts">
	import { sum } from 'd3';
	import type { Snippet } from 'svelte';
	import { getText } from '../../state/context.ts';

	const MOST_TERMS = 24;

	interface Props {
		heuristic: string;
		title: string;
		terms: { label: string; adds: number; colour: string | undefined }[];
		children: Snippet;
	}
	let { heuristic, title, terms, children }: Props = $props();
	const { number, punctuation } = $derived.by(getText());
</script>

<figure data-heuristic={heuristic}>
	<figcaption><b>{title}{punctuation.colon}{number(sum(terms, ({ adds }) => adds))}</b></figcaption>
	{@render children()}
	{#if terms.length <= MOST_TERMS}
		<p class="terms" aria-hidden="true">
			{#each terms as { label, adds, colour }, index (index)}<span>
					<i style:--colour={colour}>{label}</i>{adds < 0 ? '' : '+'}{number(adds)}
				</span>{/each}
		</p>
	{/if}
</figure>

<style>
	figure {
		min-width: 0;
		font-size: 13px;
		overflow-wrap: anywhere;
	}
	.terms {
		display: flex;
		flex-wrap: wrap;
		gap: 2px 7px;
		font-size: 12px;
	}
	i {
		padding: 0 4px;
		border-radius: 3px;
		background: color-mix(in srgb, var(--colour, var(--faint)) 28%, var(--surface));
		font-style: normal;
		font-weight: 650;
	}
</style>
