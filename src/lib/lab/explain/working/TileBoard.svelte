<!-- A board with coloured tiles, to be drawn over in units of one cell. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import { colOf, rowOf, type Board } from '../../../puzzle/board.ts';

	interface Props {
		board: Board;
		label: string;
		colourOf: (tile: number) => string | undefined;
		moved?: number;
		/** Told of the tile under the pointer. */
		onpoint?: (tile: number | undefined) => void;
		children?: Snippet;
	}
	let { board, label, colourOf, moved = 0, onpoint, children }: Props = $props();
</script>

<svg
	viewBox="0 0 {board.cols} {board.rows}"
	role="img"
	aria-label={label}
	style:--side={board.rows}
	onpointerleave={() => onpoint?.(undefined)}
>
	{#each board.cells as tile, cell (tile)}
		{const colour = $derived(colourOf(tile))}
		{#if tile > 0 || colour}
			<g
				class={{ colour, moved: tile > 0 && tile === moved }}
				style:translate="{colOf(board, cell)}px {rowOf(board, cell)}px"
				style:--colour={colour}
				role="presentation"
				onpointerenter={() => onpoint?.(tile)}
			>
				<rect x="0.03" y="0.03" width="0.94" height="0.94" rx="0.12" />
				<text transform="translate(0.5 0.65) scale(0.027)">
					{tile || '_'}
				</text>
			</g>
		{/if}
	{/each}
	{@render children?.()}
</svg>

<style>
	svg {
		display: block;
		width: 100%;
		max-height: calc(var(--side) * 1.5em + 10em);
		margin: 3px 0;
	}
	rect {
		fill: var(--grid);
	}
	.colour rect {
		fill: color-mix(in srgb, var(--colour) 28%, var(--surface));
	}
	text {
		fill: var(--ink);
		font-size: 16px;
		font-weight: 650;
		text-anchor: middle;
	}
	.moved {
		transition: translate 0.25s ease-out;
	}
	.moved rect {
		fill: var(--ink);
	}
	.moved text {
		fill: var(--surface);
	}
</style>
