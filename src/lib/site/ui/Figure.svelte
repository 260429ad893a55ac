<!-- A chart's card: its title, its axes, and a button that saves it. -->
<script lang="ts" module>
	export const PLOT_MARGIN = { left: 52, right: 14, top: 10, bottom: 40 };
</script>

<script lang="ts" generics="X extends AxisDomain, Y extends AxisDomain">
	import Download from '@lucide/svelte/icons/download';
	import { select, type Axis, type AxisDomain } from 'd3';
	import type { Snippet } from 'svelte';
	import type { SVGAttributes } from 'svelte/elements';
	import IconButton from '../../lab/ui/IconButton.svelte';
	import { getSite } from '../context.ts';
	import { save } from '../save.ts';
	import { standalone } from './standalone-svg.ts';
	import { uiWords } from './words.ts';

	interface Props extends Omit<SVGAttributes<SVGSVGElement>, 'children' | 'width' | 'height'> {
		name: string;
		title: string;
		/** What a reader of the saved chart must know. */
		caveat?: string;
		width: number;
		height: number;
		/** Room under the axes, for a legend. */
		below?: number;
		left?: number;
		axes: [Axis<X>, Axis<Y>];
		labels: [x: string, y: string];
		above?: Snippet;
		children: Snippet;
		footer?: Snippet;
	}
	let {
		name,
		title,
		caveat,
		width = $bindable(),
		height,
		below = 0,
		left = PLOT_MARGIN.left,
		axes,
		labels,
		above,
		children,
		footer,
		...attributes
	}: Props = $props();
	const site = getSite();
	const bottom = $derived(height - PLOT_MARGIN.bottom);
	let svg: SVGSVGElement;
	const draw =
		<Value extends AxisDomain>(axis: Axis<Value>) =>
		(group: SVGGElement) =>
			void select(group).call(axis).attr('font-family', null).attr('font-size', 11);
</script>

<section class="card padded stack" data-figure={name}>
	<div class="title">
		<h2>{title}</h2>
		<IconButton
			icon={Download}
			label={uiWords(site).saveChart(title)}
			onclick={() => save(`slidestar-${name}.svg`, standalone(svg, title, caveat))}
		/>
	</div>
	{@render above?.()}
	<div class="plot" bind:clientWidth={width}>
		<svg
			{width}
			height={height + below}
			role="img"
			aria-label={title}
			bind:this={svg}
			{...attributes}
		>
			<g
				class="axis"
				transform="translate({left})"
				{@attach draw(axes[1].tickSize(left + PLOT_MARGIN.right - width).tickPadding(6))}
			/>
			<g
				class="axis"
				transform="translate(0 {bottom})"
				{@attach draw(axes[0].tickSize(PLOT_MARGIN.top - bottom).tickPadding(6))}
			/>
			<text class="label" x={(left + width) / 2} y={height - 6}>{labels[0]}</text>
			<text class="label" transform="translate(11 {bottom / 2}) rotate(-90)">{labels[1]}</text>
			{@render children()}
		</svg>
	</div>
	{@render footer?.()}
</section>

<style>
	section.stack {
		gap: 6px;
	}
	.title {
		display: flex;
		align-items: center;
		justify-content: space-between;
		margin-block: -6px -4px;
	}
	.plot {
		position: relative;
	}
	svg {
		display: block;
		max-width: 100%;
		fill: var(--ink);
		font-size: 12px;
	}
	.axis {
		color: var(--muted);
	}
	.axis :global(line) {
		stroke: var(--grid);
	}
	.axis :global(.domain) {
		stroke: none;
	}
	.label {
		fill: var(--muted);
		text-anchor: middle;
	}
</style>
