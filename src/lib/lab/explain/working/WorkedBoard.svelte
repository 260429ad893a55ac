<!-- A board with the terms of h drawn on it: routes home, marks on tiles, and lines in conflict. -->
<script lang="ts">
	import type { Term, TileStep } from '../../../heuristics/working.ts';
	import { colOf, placesOf, rowOf, type Board } from '../../../puzzle/board.ts';
	import { colourOfTerm } from './hue.ts';
	import TileBoard from './TileBoard.svelte';

	interface Props {
		board: Board;
		goal: Board;
		terms: Term[];
		label: string;
		moved?: number;
		/** The term that stands out. */
		pointed?: number;
	}
	let { board, goal, terms, label, moved, pointed }: Props = $props();
	let hovered = $state<number>();
	const [places, homes] = $derived([placesOf(board), placesOf(goal)]);

	const lineOf = (line: number, cell: number) =>
		line < board.rows ? rowOf(board, cell) : board.rows + colOf(board, cell);
	function concerns(term: Term, tile: number) {
		if (term.kind !== 'conflict') return term.kind !== 'manhattan' && term.tile === tile;
		return tile > 0 && [places, homes].every((at) => lineOf(term.line, at[tile]) === term.line);
	}
	const termOf = (tile: number) => terms.findLast((term) => concerns(term, tile));

	function standsOut(term: Term, index: number) {
		if (hovered !== undefined && termOf(hovered)) return concerns(term, hovered);
		return (pointed ?? index) === index;
	}

	/** Straight, or along the row and then the column. Each tile has a lane clear of the numerals. */
	function routeOf({ cell, to, route, tile }: TileStep) {
		const lanes = Math.max((board.cells.length >> 1) - 1, 1);
		const lane = 0.5 + (tile % 2 ? 1 : -1) * (0.24 + (0.17 * ((tile - 1) >> 1)) / lanes);
		const [x, y] = [colOf(board, cell) + lane, rowOf(board, cell) + lane];
		const [toX, toY] = [colOf(board, to) + lane, rowOf(board, to) + lane];
		const turnX = route === 'straight' || toY === y ? x : toX;
		const heading = (Math.atan2(toY - y, toX - turnX) * 180) / Math.PI;
		return {
			x,
			y,
			line: `M${x} ${y}H${turnX}L${toX} ${toY}`,
			tip: `translate(${toX} ${toY}) rotate(${heading})`
		};
	}

	function outlineOf(line: number) {
		const { rows, cols } = board;
		const [x, y, width, height] = line < rows ? [0, line, cols, 1] : [line - rows, 0, 1, rows];
		return { x: x + 0.07, y: y + 0.07, width: width - 0.14, height: height - 0.14 };
	}
</script>

<TileBoard
	{board}
	{label}
	{moved}
	colourOf={(tile) => {
		const term = termOf(tile);
		return term && colourOfTerm(term);
	}}
	onpoint={(tile) => (hovered = tile)}
>
	{#each terms as term, index (index)}
		<g style:color={colourOfTerm(term)} opacity={standsOut(term, index) ? 1 : 0.15}>
			{#if term.kind === 'conflict'}
				{const { x, y, width, height } = $derived(outlineOf(term.line))}
				<rect {x} {y} {width} {height} rx="0.12" />
			{:else if term.kind !== 'manhattan' && term.route !== 'none' && term.cell !== term.to}
				{const { x, y, line, tip } = $derived(routeOf(term))}
				<path d={line} />
				<circle cx={x} cy={y} r="0.055" />
				<polygon points="-0.1,-0.075 0.06,0 -0.1,0.075" transform={tip} />
			{:else if term.kind !== 'manhattan'}
				<path
					transform="translate({colOf(board, term.cell)} {rowOf(board, term.cell)})"
					d="M0.72 0.12l0.16 0.16m0-0.16l-0.16 0.16"
				/>
			{/if}
		</g>
	{/each}
</TileBoard>

<style>
	g {
		fill: currentColor;
		pointer-events: none;
	}
	path,
	rect {
		fill: none;
		stroke: currentColor;
		stroke-width: 0.045;
		stroke-linejoin: round;
	}
</style>
