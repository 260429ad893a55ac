<!-- A heuristic tile by tile: what each adds, and for Manhattan distance the route it must take. -->
<script lang="ts">
	import { schemeTableau10, sum } from 'd3';
	import { TILE_COSTS, type HeuristicName } from '../../heuristics/index.ts';
	import { colOf, placesOf, rowOf, type Board } from '../../puzzle/board.ts';
	import { getLab } from '../state/context.ts';

	let { board, goal, heuristic }: { board: Board; goal: Board; heuristic: HeuristicName } =
		$props();
	const { text } = $derived(getLab());
	let pointed = $state(0);

	const home = $derived(placesOf(goal));
	const tiles = $derived(
		placesOf(board)
			.map((cell, tile) => ({ tile, cell, cost: TILE_COSTS[heuristic](board, cell, home[tile]) }))
			.slice(1)
	);
	const astray = $derived(tiles.filter(({ cost }) => cost > 0));
	const routed = $derived(heuristic === 'manhattan');
	const colourOf = (tile: number) => (routed ? schemeTableau10[(tile - 1) % 9] : 'var(--danger)');

	/** Along the row, then the column. Each tile keeps to a lane of its own, clear of the numerals. */
	function routeOf(cell: number, tile: number, place: number) {
		const lanes = Math.max(Math.ceil(astray.length / 2) - 1, 1);
		const lane = 0.5 + (place % 2 ? 1 : -1) * (0.22 + (0.19 * (place >> 1)) / lanes);
		const [x, y] = [colOf(board, cell) + lane, rowOf(board, cell) + lane];
		const [toX, toY] = [colOf(board, home[tile]) + lane, rowOf(board, home[tile]) + lane];
		const heading = toY === y ? (toX > x ? 0 : 180) : toY > y ? 90 : 270;
		return {
			x,
			y,
			line: `M${x} ${y}H${toX}V${toY}`,
			tip: `translate(${toX} ${toY}) rotate(${heading})`
		};
	}
</script>

<figure style:flex-basis="{Math.min(board.cols * 36, 300) + 30}px" data-heuristic={heuristic}>
	<figcaption>
		<b>
			{text.explain.node.total(
				text.names.shortHeuristic[heuristic],
				sum(astray, ({ cost }) => cost)
			)}
		</b>
	</figcaption>
	<svg
		viewBox="0 0 {board.cols} {board.rows}"
		role="img"
		aria-label={text.explain.node.tileCosts(astray.map(({ tile, cost }) => [tile, cost]))}
		onpointerleave={() => (pointed = 0)}
	>
		{#each tiles as { tile, cell, cost } (tile)}
			<g
				transform="translate({colOf(board, cell)} {rowOf(board, cell)})"
				role="presentation"
				onpointerenter={() => (pointed = cost && tile)}
			>
				<rect
					class={{ astray: cost > 0 }}
					x="0.03"
					y="0.03"
					width="0.94"
					height="0.94"
					rx="0.12"
					style:--colour={colourOf(tile)}
				/>
				{#if cost > 0 && !routed}<path
						class="mark"
						d="M0.72 0.12l0.16 0.16m0-0.16l-0.16 0.16"
					/>{/if}
				<text transform="translate(0.5 0.62) scale({board.cells.length > 10 ? 0.019 : 0.022})">
					{tile}
				</text>
			</g>
		{/each}
		{#if routed}
			{#each astray as { tile, cell }, place (tile)}
				{const { x, y, line, tip } = $derived(routeOf(cell, tile, place))}
				<g
					class="route"
					style:color={colourOf(tile)}
					opacity={pointed && pointed !== tile ? 0.12 : 1}
				>
					<path d={line} />
					<circle cx={x} cy={y} r="0.055" />
					<polygon points="-0.1,-0.075 0.06,0 -0.1,0.075" transform={tip} />
				</g>
			{/each}
		{/if}
	</svg>
	{#if board.cells.length <= 25}
		<p class="terms" aria-hidden="true">
			{#each astray as { tile, cost } (tile)}
				<span><i style:--colour={colourOf(tile)}>{tile}</i>+{cost}</span>
			{/each}
		</p>
	{/if}
</figure>

<style>
	figure {
		flex-grow: 1;
		min-width: 0;
		font-size: 13px;
	}
	svg {
		display: block;
		width: 100%;
		max-height: 340px;
		margin: 3px 0;
	}
	rect {
		fill: var(--grid);
	}
	.astray {
		fill: color-mix(in srgb, var(--colour) 24%, var(--surface));
	}
	text {
		fill: var(--ink);
		font-size: 16px;
		font-weight: 650;
		text-anchor: middle;
	}
	.mark {
		stroke: var(--danger);
		stroke-width: 0.04;
	}
	.route {
		fill: currentColor;
		pointer-events: none;
	}
	.route path {
		fill: none;
		stroke: currentColor;
		stroke-width: 0.04;
		stroke-linejoin: round;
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
		background: color-mix(in srgb, var(--colour) 24%, var(--surface));
		font-style: normal;
		font-weight: 650;
	}
</style>
