<!-- Nodes by f, a chart for each panel over the same bars. -->
<script lang="ts">
	import { max } from 'd3';
	import { sameBoard } from '../../../puzzle/board.ts';
	import { explainWords } from '../../../text/explain.ts';
	import { computed } from '../../state/computed.svelte.ts';
	import { getLab } from '../../state/context.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import { barAxis } from './bar-axis.ts';
	import Chart, { MARGIN } from './Chart.svelte';
	import { barsByF, countByF } from './f-bars.ts';
	import type { Charted } from './panel.ts';

	let { panels }: { panels: Charted[] } = $props();
	const lab = getLab();
	const words = $derived(explainWords(lab.text).compare);
	let width = $state(300);

	const counted = computed(
		lab.scheduler,
		() => lab.runs,
		() => count(panels.map((panel) => ({ ...panel, step: lab.drawnStep(panel.run) })))
	);
	function* count(panels: (Charted & { step: number })[]) {
		const all = [];
		for (const { run, name, step } of panels)
			all.push({ run, name, counts: yield* countByF(run.trace, step) });
		return all;
	}

	/** Known once any panel has solved the same puzzle with a guarantee. It says nothing about h alone. */
	function optimalCost({ task, trace }: Run) {
		const solver = lab.runs.find(
			({ result, task: { start, goal, cost } }) =>
				result?.optimal &&
				cost === task.cost &&
				sameBoard(start, task.start) &&
				sameBoard(goal, task.goal)
		);
		return trace.facts.ranksBy === 'h' ? undefined : (solver?.result?.cost ?? undefined);
	}

	const shown = $derived(counted.current ?? []);
	const costs = $derived(shown.map(({ run }) => optimalCost(run)));
	const binned = $derived(
		barsByF(
			shown.map(({ counts }) => counts),
			costs.find((cost) => cost !== undefined)
		)
	);
	const { starts, barOf } = $derived(binned);
	/** One scale for all, so that less work looks like less. */
	const most = $derived(max(binned.bars.flat(), (bar) => bar.generated) ?? 0);
	const label = (bar: number) => lab.text.names.band(starts[bar]);
	const spanOf = (bar: number) =>
		binned.exact
			? label(bar)
			: `[${label(bar)}, ${lab.text.names.band(starts[bar] + binned.width)})`;
</script>

{#each shown as { run, name }, index (run)}
	{const [cost, bars] = $derived([costs[index], binned.bars[index]])}
	{const { x, ticks } = $derived(
		barAxis(bars.length, [MARGIN.left, width - MARGIN.right], label, barOf(cost ?? starts[0]))
	)}
	{const described = $derived(
		bars.map(({ expanded, generated }, bar) => words.bar(spanOf(bar), expanded, generated))
	)}
	<Chart
		title={name}
		description={described
			.filter((_, bar) => bars[bar].generated > 0)
			.join(lab.text.punctuation.semicolon)}
		bind:width
		height={104}
		{most}
		{ticks}
	>
		{#snippet children(y)}
			{#if cost !== undefined && x(barOf(cost)) !== undefined}
				{const left = $derived(x(barOf(cost)) ?? 0)}
				<rect
					class="cost"
					x={left - 1.5}
					width={x.bandwidth() + 3}
					y={MARGIN.top - 2}
					height={y(0) - MARGIN.top + 2}
				/>
				<text x={Math.min(left + x.bandwidth() / 2, width - 26)} y="11">C* = {cost}</text>
			{/if}
			{#each bars as { generated, expanded }, bar (bar)}
				<g fill={lab.map.colourOf(starts[bar])} transform="translate({x(bar)})">
					<title>{described[bar]}</title>
					{#each [generated, expanded] as count, layer (layer)}
						{const height = $derived(count && Math.max(y(0) - y(count), 1))}
						<rect width={x.bandwidth()} y={y(0) - height} {height} opacity={layer ? 1 : 0.3} />
					{/each}
				</g>
			{/each}
		{/snippet}
	</Chart>
{/each}

<style>
	.cost {
		fill: none;
		stroke: var(--solution);
		stroke-dasharray: 3 2;
	}
	text {
		fill: var(--solution);
		font-size: 11px;
		font-weight: 650;
		text-anchor: middle;
	}
</style>
