<!-- The frontier's size up to the step on screen, on the timeline's own scale. -->
<script lang="ts">
	import { axisBottom, format, line, max, range } from 'd3';
	import { getLab } from '../../state/context.ts';
	import { powersOfTen, trackScale } from '../../state/pace.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import Chart, { MARGIN } from './Chart.svelte';

	const DASHES = ['none', '6 3', '2 2.5', '8 3 2 3'];
	const COLOURS = ['var(--ink)', 'var(--accent)', 'var(--danger)', 'var(--solution)'];

	let { panels }: { panels: { run: Run; name: string }[] } = $props();
	const lab = getLab();
	const { timeline } = lab;
	let width = $state(300);
	const x = $derived(trackScale(timeline.total).range([MARGIN.left, width - MARGIN.right]));
	const sampled = $derived([
		...new Set(range(MARGIN.left, width, 2).map((pixel) => Math.round(x.invert(pixel))))
	]);

	const series = $derived(
		panels.map(({ run, name }) => {
			const last = lab.drawnStep(run);
			const steps = [...sampled.filter((step) => step < last), last];
			const points = steps.map((step): [number, number] => [step, run.trace.steps.frontier[step]]);
			return {
				points,
				label: lab.text.explain.compare.frontierNow(name, run.trace.steps.frontier[last])
			};
		})
	);
	const most = $derived(max(series, ({ points }) => max(points, ([, size]) => size)) ?? 0);
	const xAxis = $derived(
		axisBottom<number>(x)
			.tickValues(powersOfTen(timeline.total))
			.tickFormat(format('~s'))
			.tickSize(3)
	);
</script>

<Chart
	description={series.map(({ label }) => label).join('; ')}
	bind:width
	height={120}
	{most}
	{xAxis}
>
	{#snippet children(y)}
		<line class="now" x1={x(timeline.step)} x2={x(timeline.step)} y1={MARGIN.top} y2={y(0)} />
		{#each series as { points }, index (index)}
			<path
				d={line(
					([step]) => x(step),
					([, size]) => y(size)
				)(points)}
				style:stroke={COLOURS[index]}
				stroke-dasharray={DASHES[index]}
			/>
		{/each}
	{/snippet}
</Chart>
<p class="row help" aria-hidden="true">
	{#each series as { label }, index (index)}
		<span>
			<svg width="22" height="8">
				<path d="M0 4h22" style:stroke={COLOURS[index]} stroke-dasharray={DASHES[index]} />
			</svg>
			{label}
		</span>
	{/each}
</p>

<style>
	path {
		fill: none;
		stroke-width: 1.75;
	}
	.now {
		stroke: var(--faint);
	}
	p.row {
		gap: 0 14px;
	}
</style>
