<!-- Nodes by f, a chart for each panel over the legend's bands. -->
<script lang="ts">
	import { max } from 'd3';
	import { sameBoard } from '../../../puzzle/board.ts';
	import { fHistogram } from '../../../tree/f-histogram.ts';
	import type { FScale } from '../../../tree/f-scale.ts';
	import { computed } from '../../state/computed.svelte.ts';
	import { getLab } from '../../state/context.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import { barAxis } from './bar-axis.ts';
	import Chart, { MARGIN } from './Chart.svelte';

	let { panels, scale }: { panels: { run: Run; name: string }[]; scale: FScale } = $props();
	const lab = getLab();
	const text = $derived(lab.text.explain.compare);
	let width = $state(300);
	const colours = $derived(scale.colours(lab.dark));
	const label = (band: number) => lab.text.names.band(scale.starts[band]);

	const histograms = computed(
		lab.scheduler,
		() => scale,
		(scale) =>
			count(
				panels.map((panel) => ({ ...panel, step: lab.drawnStep(panel.run) })),
				scale
			)
	);
	function* count(panels: { run: Run; name: string; step: number }[], scale: FScale) {
		const counted = [];
		for (const { run, name, step } of panels)
			counted.push({ run, name, bars: yield* fHistogram(run.trace, step, scale) });
		return counted;
	}

	/** One scale for all, so that less work looks like less. */
	const most = $derived(
		max(histograms.current ?? [], ({ bars }) => max(bars, (bar) => bar.generated)) ?? 0
	);

	/** Known once any panel has solved the same puzzle with a guarantee. */
	const optimalCost = ({ task }: Run) =>
		lab.runs.find(
			(run) =>
				run.result?.optimal &&
				sameBoard(run.task.start, task.start) &&
				sameBoard(run.task.goal, task.goal)
		)?.result?.length ?? null;
</script>

{#each histograms.current ?? [] as { run, name, bars } (run)}
	{const cost = $derived(run.task.algorithm === 'greedy' ? null : optimalCost(run))}
	{const { x, axis } = $derived(
		barAxis(bars.length, [MARGIN.left, width - MARGIN.right], label, scale.bandOf(cost ?? 0))
	)}
	{const described = $derived(
		bars.map((bar, band) => text.bar(label(band), bar.expanded, bar.generated))
	)}
	<Chart
		title={name}
		description={described.filter((_, band) => bars[band].generated > 0).join('; ')}
		bind:width
		height={104}
		{most}
		xAxis={axis}
	>
		{#snippet children(y)}
			{#if cost !== null}
				{const left = $derived(x(scale.bandOf(cost)) ?? 0)}
				<rect
					class="cost"
					x={left - 1.5}
					width={x.bandwidth() + 3}
					y={MARGIN.top - 2}
					height={y(0) - MARGIN.top + 2}
				/>
				<text x={Math.min(left + x.bandwidth() / 2, width - 26)} y="11">C* = {cost}</text>
			{/if}
			{#each bars as { generated, expanded }, band (band)}
				<g fill={String(colours[band])} transform="translate({x(band)})">
					<title>{described[band]}</title>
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
