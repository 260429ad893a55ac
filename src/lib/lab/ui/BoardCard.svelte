<!-- A node as the tree draws it: its board, the tile that moved, and g+h=f on the colour of f. -->
<script lang="ts">
	import type { Board } from '../../puzzle/board.ts';
	import { inkOn } from '../../tree/colour.ts';
	import { boardAspect } from '../state/grid.ts';

	interface Props {
		board: Board;
		/** Where numerals do not fit, shading the tiles that are astray tells boards apart. */
		goal: Board;
		moved: number;
		footer: string;
		colour: string | null;
		look: 'plain' | 'current' | 'waiting' | 'dropped' | 'solution';
		/** In ems. */
		width: number;
	}
	let { board, goal, moved, footer, colour, look, width }: Props = $props();

	const LEAST_NUMERAL = 0.5;

	const side = $derived(Math.max(board.cols, board.rows / boardAspect(board)));
	const numeral = $derived(Math.min(((width - 0.45) / side) * 0.78, 0.95));
	const footerSize = $derived(Math.min(((width - 0.3) / footer.length) * 1.65, 0.9));
</script>

<span class={['board-card', look]} style:width="{width}em" style:--colour={colour}>
	<span
		class="tiles"
		style:height="{width * boardAspect(board) - 0.2}em"
		style:grid-template="repeat({board.rows}, minmax(0, 1fr)) / repeat({board.cols}, minmax(0, 1fr))"
		style:--numeral="{numeral}em"
	>
		{#each board.cells as tile, cell (cell)}
			<span
				class={{
					tile: tile > 0,
					moved: tile > 0 && tile === moved,
					astray: numeral < LEAST_NUMERAL && tile > 0 && tile !== goal.cells[cell]
				}}
			>
				{numeral >= LEAST_NUMERAL && tile > 0 ? tile : ''}
			</span>
		{/each}
	</span>
	<span class="footer" style:color={colour && look !== 'dropped' ? inkOn(colour) : 'var(--ink)'}>
		<span style:font-size="{footerSize}em">{footer}</span>
	</span>
</span>

<style>
	.board-card {
		--colour: var(--tile);
		display: grid;
		flex: none;
		overflow: hidden;
		border: 0.11em solid var(--colour);
		border-radius: 0.4em;
		background: var(--surface);
		color: var(--ink);
		font-weight: 650;
		line-height: 1;
		white-space: nowrap;
		forced-color-adjust: none;
	}
	.current {
		border-color: var(--ink);
		box-shadow: 0 0 0 0.06em var(--ink);
	}
	.solution {
		border-color: var(--solution);
		box-shadow: 0 0 0 0.06em var(--solution);
	}
	.waiting {
		border-style: dashed;
	}
	.dropped {
		border: 0.11em dotted var(--faint);
		color: var(--muted);
	}
	.tiles {
		display: grid;
		gap: 1.5%;
		padding: 0.12em;
	}
	.tiles > span,
	.footer {
		display: grid;
		place-content: center;
	}
	.tile {
		border-radius: 12%;
		background: var(--tile);
		font-size: var(--numeral);
	}
	.astray {
		background: var(--muted);
	}
	.moved {
		background: var(--ink);
		color: var(--surface);
	}
	.dropped .tile:not(.moved, .astray) {
		background: var(--grid);
	}
	.dropped .footer {
		background: var(--grid);
	}
	.dropped .moved {
		background: var(--muted);
	}
	.footer {
		height: 1.3em;
		background: var(--colour);
	}
</style>
