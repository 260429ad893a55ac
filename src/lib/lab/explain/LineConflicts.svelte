<!-- The rows and columns whose own tiles are in each other's way. -->
<script lang="ts">
	import { range } from 'd3';
	import { NAMED } from '../../heuristics/named.ts';
	import { colOf, placesOf, rowOf, type Board } from '../../puzzle/board.ts';
	import { finish } from '../../puzzle/job.ts';
	import { getText } from '../state/context.ts';
	import TileFigure, { hue } from './TileFigure.svelte';

	let {
		board,
		goal,
		heuristic
	}: { board: Board; goal: Board; heuristic: 'linear-conflict' | 'pairwise-conflict' } = $props();
	const text = $derived.by(getText());
	const words = $derived(text.explain.node);
	const { rows, cols, cells } = $derived(board);
	const conflicts = $derived(finish(NAMED[heuristic](goal)));
	const h = $derived(conflicts.evaluate(cells));
	const lines = $derived(
		range(rows + cols)
			.map((line) => ({
				line,
				label: line < rows ? words.row(line) : words.column(line - rows),
				penalty: conflicts.penalty(cells, line)
			}))
			.filter(({ penalty }) => penalty > 0)
	);
	const [place, home] = $derived([placesOf(board), placesOf(goal)]);

	function colourOf(tile: number) {
		const holds = (line: number, cell: number) =>
			(line < rows ? rowOf(board, cell) : rows + colOf(board, cell)) === line;
		const index = lines.findIndex(
			({ line }) => holds(line, place[tile]) && holds(line, home[tile])
		);
		if (tile > 0 && index >= 0) return hue(index);
	}
</script>

<TileFigure
	name={heuristic}
	{board}
	title={words.total(text.names.shortHeuristic[heuristic], h)}
	description={words.conflicts(lines.map(({ label, penalty }) => [label, penalty]))}
	{colourOf}
	terms={[
		{
			label: text.names.shortHeuristic.manhattan,
			adds: text.number(lines.reduce((rest, { penalty }) => rest - penalty, h)),
			colour: undefined
		},
		...lines.map(({ label, penalty }, index) => ({
			label,
			adds: text.number(penalty),
			colour: hue(index)
		}))
	]}
>
	{#each lines as { line }, index (line)}
		{const box = $derived(line < rows ? [0, line, cols, 1] : [line - rows, 0, 1, rows])}
		<rect
			x={box[0] + 0.07}
			y={box[1] + 0.07}
			width={box[2] - 0.14}
			height={box[3] - 0.14}
			rx="0.12"
			fill="none"
			stroke={hue(index)}
			stroke-width="0.05"
		/>
	{/each}
</TileFigure>
