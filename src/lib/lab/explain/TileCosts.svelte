<!-- A sum over tiles: what each adds, and for a distance the route it must take. -->
<script lang="ts">
	import { sum } from 'd3';
	import { TILE_SUMS, type TileSumName } from '../../heuristics/named.ts';
	import { isAstray } from '../../heuristics/tile-sum.ts';
	import { colOf, placesOf, rowOf, type Board } from '../../puzzle/board.ts';
	import { getText } from '../state/context.ts';
	import TileFigure, { hue } from './TileFigure.svelte';

	let { board, goal, heuristic }: { board: Board; goal: Board; heuristic: TileSumName } = $props();
	const text = $derived.by(getText());
	let pointed = $state<number>();

	const home = $derived(placesOf(goal));
	const [tileCost, countsBlank] = $derived(TILE_SUMS[heuristic]);
	const astray = $derived(
		placesOf(board)
			.map((cell, tile) => ({ tile, cell, cost: tileCost(board, cell, home[tile]) }))
			.filter(({ tile, cost }) => cost > 0 && (tile > 0 || countsBlank))
	);
	const routed = $derived(tileCost !== isAstray);
	function colourOf(tile: number) {
		if (astray.some((stray) => stray.tile === tile))
			return routed ? hue(tile + 8) : 'var(--danger)';
	}

	/** Straight, or along the row and then the column. Each tile has a lane clear of the numerals. */
	function routeOf(cell: number, tile: number, place: number) {
		const lanes = Math.max(Math.ceil(astray.length / 2) - 1, 1);
		const lane = 0.5 + (place % 2 ? 1 : -1) * (0.22 + (0.19 * (place >> 1)) / lanes);
		const [x, y] = [colOf(board, cell) + lane, rowOf(board, cell) + lane];
		const [toX, toY] = [colOf(board, home[tile]) + lane, rowOf(board, home[tile]) + lane];
		const turnX = heuristic === 'euclidean' || toY === y ? x : toX;
		const heading = (Math.atan2(toY - y, toX - turnX) * 180) / Math.PI;
		return {
			x,
			y,
			line: `M${x} ${y}H${turnX}L${toX} ${toY}`,
			tip: `translate(${toX} ${toY}) rotate(${heading})`
		};
	}
</script>

<TileFigure
	name={heuristic}
	{board}
	title={text.explain.node.total(
		text.names.shortHeuristic[heuristic],
		sum(astray, ({ cost }) => cost)
	)}
	description={text.explain.node.tileCosts(astray.map(({ tile, cost }) => [tile, cost]))}
	{colourOf}
	terms={astray.map(({ tile, cost }) => ({
		label: String(tile || '_'),
		adds: text.number(cost),
		colour: colourOf(tile)
	}))}
	bind:pointed
>
	{#each astray as { tile, cell }, place (tile)}
		{#if routed}
			{const { x, y, line, tip } = $derived(routeOf(cell, tile, place))}
			<g style:color={colourOf(tile)} opacity={(pointed ?? tile) === tile ? 1 : 0.12}>
				<path d={line} />
				<circle cx={x} cy={y} r="0.055" />
				<polygon points="-0.1,-0.075 0.06,0 -0.1,0.075" transform={tip} />
			</g>
		{:else}
			<path
				class="mark"
				d="M{colOf(board, cell) + 0.72} {rowOf(board, cell) + 0.12}l0.16 0.16m0-0.16l-0.16 0.16"
			/>
		{/if}
	{/each}
</TileFigure>

<style>
	g {
		fill: currentColor;
		pointer-events: none;
	}
	path {
		fill: none;
		stroke: currentColor;
		stroke-width: 0.04;
		stroke-linejoin: round;
	}
	.mark {
		color: var(--danger);
	}
</style>
