<!-- A value of each panel, up to the step on screen. -->
<script lang="ts">
	import { extent, line, max, range, scaleLinear, scaleSymlog } from 'd3';
	import type { Trace } from '../../../trace/trace.ts';
	import { getLab } from '../../state/context.ts';
	import Chart, { MARGIN } from './Chart.svelte';
	import type { Charted } from './panel.ts';

	const DASHES = ['none', '6 3', '2 2.5', '8 3 2 3'];
	const COLOURS = ['var(--ink)', 'var(--accent)', 'var(--danger)', 'var(--solution)'];
	/** A linear axis would crush a search that is this many times shorter than another. */
	const CRUSHING = 20;

	let { panels, valueAt }: { panels: Charted[]; valueAt: (trace: Trace, step: number) => number } =
		$props();
	const lab = getLab();
	const { number, briefly, punctuation } = $derived(lab.text);
	let width = $state(300);

	const [shortest = 0, longest = 0] = $derived(extent(panels, ({ run }) => lab.drawnStep(run)));
	const logarithmic = $derived(longest > CRUSHING * Math.max(shortest, 5));
	const x = $derived(
		(logarithmic ? scaleSymlog() : scaleLinear())
			.domain([0, Math.max(longest, 5)])
			.range([MARGIN.left, width - MARGIN.right])
	);
	const ticks = $derived(
		(logarithmic ? range(Math.log10(longest)).map((power) => 10 ** power) : x.ticks(5)).map(
			(step) => ({ x: x(step), label: briefly(step) })
		)
	);
	const sampled = $derived([
		...new Set(range(MARGIN.left, width).map((pixel) => Math.round(x.invert(pixel))))
	]);

	const series = $derived(
		panels.map(({ run, name }) => {
			void run.result; // the goal is marked on the last step
			const last = lab.drawnStep(run);
			const steps = [...sampled.filter((step) => step < last), last];
			return {
				points: steps.map((step): [number, number] => [step, valueAt(run.trace, step)]),
				label: name + punctuation.colon + number(valueAt(run.trace, last))
			};
		})
	);
	const most = $derived(max(series, ({ points }) => max(points, ([, value]) => value)) ?? 0);
</script>

<Chart
	description={series.map(({ label }) => label).join(punctuation.semicolon)}
	bind:width
	height={110}
	{most}
	{ticks}
>
	{#snippet children(y)}
		{#each series as { points }, index (index)}
			{const [step, value] = $derived(points[points.length - 1])}
			<path
				d={line(
					([step]) => x(step),
					([, value]) => y(value)
				)(points)}
				style:stroke={COLOURS[index]}
				stroke-dasharray={DASHES[index]}
			/>
			<circle cx={x(step)} cy={y(value)} r="3" style:fill={COLOURS[index]} />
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
		stroke-width: 1.5;
		stroke-linejoin: round;
	}
	p.row {
		gap: 0 14px;
	}
</style>
