<!-- The frame of a chart: its size, its axes and its text for screen readers. -->
<script lang="ts" module>
	export const MARGIN = { left: 34, right: 12, top: 18, bottom: 18 };
</script>

<script lang="ts">
	import { scaleLinear, type ScaleLinear } from 'd3';
	import type { Snippet } from 'svelte';
	import { getText } from '../../state/context.ts';

	interface Props {
		title?: string;
		description: string;
		width: number;
		height: number;
		/** The largest value on the vertical axis. */
		most: number;
		ticks: { x: number; label: string }[];
		children: Snippet<[y: ScaleLinear<number, number>]>;
	}
	let {
		title = '',
		description,
		width = $bindable(),
		height,
		most,
		ticks,
		children
	}: Props = $props();
	const { briefly, punctuation } = $derived.by(getText());

	const y = $derived(
		scaleLinear([0, Math.max(most, 2)], [height - MARGIN.bottom, MARGIN.top]).nice(2)
	);
</script>

<div bind:clientWidth={width}>
	<svg {height} role="img" aria-label={(title && title + punctuation.colon) + description}>
		{#each y.ticks(2).filter(Number.isInteger) as value (value)}
			<line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(value)} y2={y(value)} />
			<text x={MARGIN.left - 4} y={y(value) + 4} text-anchor="end">{briefly(value)}</text>
		{/each}
		{#each ticks as { x, label }, index (index)}
			<text {x} y={height - 4} text-anchor="middle">{label}</text>
		{/each}
		{@render children(y)}
		<text class="title" x={MARGIN.left} y="11">{title}</text>
	</svg>
</div>

<style>
	svg {
		display: block;
		width: 100%;
		overflow: visible;
	}
	line {
		stroke: var(--line);
	}
	text {
		fill: var(--muted);
		font-size: 10.5px;
	}
	.title {
		fill: var(--ink);
		font-size: 12px;
	}
</style>
