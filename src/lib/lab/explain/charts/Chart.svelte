<!-- The frame of a chart: its size, its axes and its text for screen readers. -->
<script lang="ts" module>
	export const MARGIN = { left: 38, right: 8, top: 16, bottom: 20 };
</script>

<script lang="ts" generics="X extends number">
	import { axisLeft, format, scaleLinear, select, type Axis, type ScaleLinear } from 'd3';
	import type { Snippet } from 'svelte';

	interface Props {
		title?: string;
		description: string;
		width: number;
		height: number;
		/** The largest value on the vertical axis. */
		most: number;
		xAxis: Axis<X>;
		children: Snippet<[y: ScaleLinear<number, number>]>;
	}
	let {
		title = '',
		description,
		width = $bindable(),
		height,
		most,
		xAxis,
		children
	}: Props = $props();

	const y = $derived(
		scaleLinear([0, Math.max(most, 2)], [height - MARGIN.bottom, MARGIN.top]).nice(2)
	);
	const yAxis = $derived(
		axisLeft<number>(y)
			.tickValues(y.ticks(2).filter(Number.isInteger))
			.tickFormat(format('~s'))
			.tickSize(MARGIN.left + MARGIN.right - width)
	);
	const draw =
		<Value extends number>(axis: Axis<Value>) =>
		(group: SVGGElement) =>
			void select(group).call(axis).attr('font-family', null);
</script>

<div bind:clientWidth={width}>
	<svg {height} role="img" aria-label={title ? `${title}: ${description}` : description}>
		<g class="axis" transform="translate({MARGIN.left})" {@attach draw(yAxis)} />
		<g class="axis" transform="translate(0 {height - MARGIN.bottom})" {@attach draw(xAxis)} />
		{@render children(y)}
		<text class="title" x={MARGIN.left} y="11">{title}</text>
	</svg>
</div>

<style>
	svg {
		display: block;
		width: 100%;
	}
	.axis {
		color: var(--muted);
	}
	.axis :global(line) {
		stroke: var(--line);
	}
	.axis :global(.domain) {
		display: none;
	}
	.title {
		fill: var(--ink);
		font-size: 12px;
	}
</style>
