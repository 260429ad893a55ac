<!-- A board whose tiles are coloured by what they add to h, over the terms of that sum. -->
<script lang="ts" module>
	import { schemeTableau10 } from 'd3';

	export const hue = (index: number) => schemeTableau10[index % 9];
</script>

<script lang="ts">
	import type { Snippet } from 'svelte';
	import { colOf, rowOf, type Board } from '../../puzzle/board.ts';

	const MOST_TERMS = 24;

	interface Props {
		name: string;
		board: Board;
		title: string;
		description: string;
		colourOf: (tile: number) => string | undefined;
		terms: { label: string; adds: string; colour: string | undefined }[];
		/** The tile under the pointer. */
		pointed?: number;
		/** Drawn over the board, in cells. */
		children?: Snippet;
	}
	let {
		name,
		board,
		title,
		description,
		colourOf,
		terms,
		pointed = $bindable(),
		children
	}: Props = $props();
</script>

<figure style:--side={board.rows} data-heuristic={name}>
	<figcaption><b>{title}</b></figcaption>
	<svg
		viewBox="0 0 {board.cols} {board.rows}"
		role="img"
		aria-label={description}
		onpointerleave={() => (pointed = undefined)}
	>
		{#each board.cells as tile, cell (tile)}
			{const colour = $derived(colourOf(tile))}
			{#if tile > 0 || colour}
				<g
					transform="translate({colOf(board, cell)} {rowOf(board, cell)})"
					role="presentation"
					onpointerenter={() => (pointed = colour ? tile : undefined)}
				>
					<rect
						class={{ colour }}
						x="0.03"
						y="0.03"
						width="0.94"
						height="0.94"
						rx="0.12"
						style:--colour={colour}
					/>
					<text transform="translate(0.5 0.62) scale({board.cells.length > 10 ? 0.019 : 0.022})">
						{tile || '_'}
					</text>
				</g>
			{/if}
		{/each}
		{@render children?.()}
	</svg>
	{#if terms.length <= MOST_TERMS}
		<p class="terms" aria-hidden="true">
			{#each terms as { label, adds, colour } (label)}<span>
					<i style:--colour={colour}>{label}</i>+{adds}
				</span>{/each}
		</p>
	{/if}
</figure>

<style>
	figure {
		min-width: 0;
		font-size: 13px;
	}
	svg {
		display: block;
		width: 100%;
		max-height: calc(var(--side) * 20px + 140px);
		margin: 3px 0;
	}
	rect {
		fill: var(--grid);
	}
	.colour {
		fill: color-mix(in srgb, var(--colour) 28%, var(--surface));
	}
	text {
		fill: var(--ink);
		font-size: 16px;
		font-weight: 650;
		text-anchor: middle;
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
