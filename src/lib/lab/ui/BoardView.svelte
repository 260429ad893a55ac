<!-- A board whose tiles slide. With `onpick`, tiles are buttons and the arrow keys move among them. -->
<script lang="ts">
	import { colOf, placesOf, rowOf, type Board } from '../../puzzle/board.ts';
	import { neighbour, OFF_BOARD } from '../../puzzle/moves.ts';
	import { handleKey } from '../keys.ts';
	import { getText } from '../state/context.ts';

	const LEAST_FOR_NUMERALS = 10;

	interface Props {
		board: Board;
		/** The longer side in pixels. */
		size: number;
		label: string;
		marked?: number;
		/** Where numerals do not fit, shading the tiles that are astray from this tells boards apart. */
		goal?: Board;
		slides?: boolean;
		/** With numerals to be read from the back of a room. */
		large?: boolean;
		onpick?: (cell: number) => void;
	}
	let {
		board,
		size,
		label,
		marked = 0,
		goal,
		slides = false,
		large = false,
		onpick
	}: Props = $props();
	const text = $derived.by(getText());

	const places = $derived(placesOf(board));
	const pitch = $derived(size / Math.max(board.rows, board.cols));
	const buttons: HTMLButtonElement[] = $state([]);
	let lastFocused = $state(1);
	const tabStop = $derived(lastFocused < places.length ? lastFocused : 1);

	const positionOf = (cell: number) => `${colOf(board, cell) * 100}% ${rowOf(board, cell) * 100}%`;

	function moveFocus(event: KeyboardEvent, cell: number) {
		const towards = (move: number) => () => {
			const next = neighbour(board, cell, move);
			if (next !== OFF_BOARD) buttons[board.cells[next]].focus();
		};
		handleKey(event, {
			ArrowUp: towards(0),
			ArrowDown: towards(1),
			ArrowLeft: towards(2),
			ArrowRight: towards(3)
		});
	}
</script>

<span
	class={['board', { slides }]}
	role={onpick ? 'group' : 'img'}
	aria-label={onpick ? label : `${label}: ${text.setup.spoken(board)}`}
	style:--pitch="{pitch}px"
	style:width="{pitch * board.cols}px"
	style:height="{pitch * board.rows}px"
	style:font-size="{pitch * (places.length > 100 ? 0.42 : pitch < 20 || large ? 0.7 : 0.54)}px"
>
	{#each places as cell, tile (tile)}
		{#if onpick}
			<button
				type="button"
				class={['cell', { blank: tile === 0, marked: tile === marked }]}
				style:translate={positionOf(cell)}
				tabindex={tile === tabStop ? 0 : -1}
				aria-label={text.setup.tile(tile, rowOf(board, cell), colOf(board, cell))}
				bind:this={buttons[tile]}
				onclick={() => onpick(cell)}
				onfocus={() => (lastFocused = tile)}
				onkeydown={(event) => moveFocus(event, cell)}
			>
				{tile || ''}
			</button>
		{:else if tile > 0}
			<span
				class={[
					'cell',
					{
						marked: tile === marked,
						astray: pitch < LEAST_FOR_NUMERALS && goal && goal.cells[cell] !== tile
					}
				]}
				style:translate={positionOf(cell)}
			>
				{pitch >= LEAST_FOR_NUMERALS ? tile : ''}
			</span>
		{/if}
	{/each}
</span>

<style>
	.board {
		position: relative;
		display: block;
		flex: none;
		box-sizing: content-box;
		border: 2px solid var(--surface);
		border-radius: 6px;
		background: var(--surface);
		box-shadow: 0 0 0 1px var(--line);
		color: var(--ink);
	}
	.cell {
		position: absolute;
		top: 0;
		left: 0;
		display: grid;
		place-content: center;
		width: var(--pitch);
		height: var(--pitch);
		min-height: 0;
		padding: 0;
		border: clamp(0.5px, var(--pitch) * 0.04, 2px) solid transparent;
		border-radius: 16%;
		background: var(--tile) padding-box;
		font-weight: 600;
		line-height: 1;
	}
	.astray {
		background-color: var(--muted);
	}
	.slides .cell {
		transition: translate 0.16s ease-out;
	}
	button.cell:hover {
		background-color: var(--faint);
	}
	.cell.marked:not(.blank) {
		background-color: var(--ink);
		color: var(--surface);
	}
	button.cell.blank {
		background: none;
	}
	.cell:focus-visible {
		z-index: 1;
	}
</style>
