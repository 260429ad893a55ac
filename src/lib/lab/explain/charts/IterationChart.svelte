<!-- The work of each iteration so far, by its bound. -->
<script lang="ts">
	import { max } from 'd3';
	import { explainWords } from '../../../text/explain.ts';
	import { getLab } from '../../state/context.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import { barAxis } from './bar-axis.ts';
	import Chart, { MARGIN } from './Chart.svelte';

	/** A fractional weight can make thousands of iterations; the latest matter most. */
	const MOST_BARS = 120;

	let { run, name }: { run: Run; name: string } = $props();
	const lab = getLab();
	let width = $state(300);

	const bars = $derived.by(() => {
		const { trace } = run;
		const step = Math.min(lab.timeline.step, run.expanded);
		const begun = trace.iterationAt(step) + 1;
		const soFar = run.resultAt(step)?.generated ?? trace.generatedBy(step);
		return trace.iterations
			.slice(Math.max(begun - MOST_BARS, 0), begun)
			.map(({ bound, generated }, index, shown) => {
				// The start is counted once, with the first iteration.
				const before = shown[index] === trace.iterations[0] ? 0 : generated;
				const count = (shown[index + 1]?.generated ?? soFar) - before;
				return { bound, count, label: explainWords(lab.text).compare.iteration(bound, count) };
			});
	});
	const { x, ticks } = $derived(
		barAxis(
			Math.max(bars.length, 8),
			[MARGIN.left, width - MARGIN.right],
			(bar) => (bars[bar] ? lab.text.number(bars[bar].bound) : ''),
			bars.length - 1
		)
	);
</script>

<Chart
	title={name}
	description={bars.map(({ label }) => label).join(lab.text.punctuation.semicolon)}
	bind:width
	height={104}
	most={max(bars, ({ count }) => count) ?? 0}
	{ticks}
>
	{#snippet children(y)}
		{#each bars as { count, label }, bar (bar)}
			{const height = $derived(count && Math.max(y(0) - y(count), 1))}
			<rect
				class={{ latest: bar === bars.length - 1 }}
				x={x(bar)}
				width={x.bandwidth()}
				y={y(0) - height}
				{height}
			>
				<title>{label}</title>
			</rect>
		{/each}
	{/snippet}
</Chart>

<style>
	rect {
		fill: var(--muted);
	}
	.latest {
		fill: var(--accent);
	}
</style>
