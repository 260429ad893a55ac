<!-- Runs as points, each of which opens its board. -->
<script lang="ts" module>
	import type { ScaleContinuousNumeric } from 'd3';
	import type { Extent, Series } from './points.ts';

	export type Scale = ScaleContinuousNumeric<number, number>;

	export interface Plotted extends Series {
		/** Decides its colour and shape. */
		solver: number;
		describe(start: number): string;
		open(start: number): void;
	}
</script>

<script lang="ts">
	import { axisBottom, axisLeft, least, scaleLinear, scaleLog } from 'd3';
	import { untrack, type Snippet } from 'svelte';
	import { handleKey } from '../../lab/keys.ts';
	import { computed } from '../../lab/state/computed.svelte.ts';
	import { excerpt } from '../../text/formats.ts';
	import type { Scheduler } from '../../tree/scheduler.ts';
	import { getSite } from '../context.ts';
	import Figure, { PLOT_MARGIN } from '../ui/Figure.svelte';
	import { extentsOf, pointsOf } from './points.ts';
	import type { Progress } from './progress.svelte.ts';
	import { colourOf, DASHES, marksAt } from './series.ts';
	import { experimentWords } from './words.ts';

	const HEIGHT = 320;
	const REACH = 16;
	const LEGEND_ROW = 18;

	interface Props {
		name: string;
		title: string;
		caveat?: string;
		labels: [string, string];
		progress: Progress;
		scheduler: Scheduler;
		series: Plotted[];
		/** Which axes are logarithmic. With both, they share one range. */
		log: 'x' | 'y' | 'both';
		/** Names for the whole numbers of the vertical axis. */
		rows?: string[];
		legend?: string[];
		above?: Snippet;
		children: Snippet<[x: Scale, y: Scale]>;
	}
	let {
		name,
		title,
		caveat,
		labels,
		progress,
		scheduler,
		series,
		log,
		rows,
		legend = [],
		above,
		children
	}: Props = $props();
	const site = getSite();
	let width = $state(400);
	let active = $state(-1);
	const left = $derived(rows ? Math.min(width * 0.36, 150) : PLOT_MARGIN.left);
	const legendColumns = $derived(Math.max(Math.floor(width / 165), 1));
	const legendHeight = $derived(Math.ceil(legend.length / legendColumns) * LEGEND_ROW);

	function* plot(series: Plotted[], across: Extent, up: Extent) {
		const { starts } = progress.results;
		let [xs, ys] = yield* extentsOf(series, starts);
		if (log === 'both') xs = ys = [Math.min(xs[0], ys[0]), Math.max(xs[1], ys[1])];
		const logarithmic = ([least, most]: Extent, pixels: Extent) =>
			scaleLog([least / 1.4, most * 1.4], pixels).clamp(true);
		const x: Scale =
			log === 'y'
				? scaleLinear([Math.floor(xs[0]) - 0.5, Math.ceil(xs[1]) + 0.5], across).clamp(true)
				: logarithmic(xs, across);
		const y: Scale = rows ? scaleLinear([rows.length - 0.5, -0.5], up) : logarithmic(ys, up);
		const layers = [];
		for (const one of series) {
			const points = yield* pointsOf(one, starts, x, y);
			const marks = (limited: boolean) =>
				marksAt(
					points.filter((point) => point.limited === limited),
					one.solver,
					(starts > 300 ? 2 : 3) + Number(limited)
				);
			layers.push({ series: one, points, filled: marks(false), hollow: marks(true) });
		}
		return {
			x,
			y,
			layers,
			all: layers.flatMap(({ series, points }) => points.map((point) => ({ ...point, series })))
		};
	}
	const plotted = computed(
		untrack(() => scheduler),
		() => progress,
		() => (
			void progress.published,
			plot(
				series,
				[left, width - PLOT_MARGIN.right],
				[HEIGHT - PLOT_MARGIN.bottom, PLOT_MARGIN.top]
			)
		)
	);
	const chosen = $derived(plotted.current?.all[active]);

	function ticksOf(scale: Scale, count: number) {
		const ticks = scale.ticks(count);
		if (!('base' in scale)) return ticks.filter(Number.isInteger);
		const leading = (digits: string) =>
			ticks.filter((tick) => digits.includes(tick.toExponential()[0]));
		return leading('1').length > 2
			? leading('1')
			: leading('125').length > 1
				? leading('125')
				: ticks;
	}

	function point({ offsetX, offsetY }: MouseEvent) {
		const all = plotted.current?.all ?? [];
		const distance = ({ x, y }: { x: number; y: number }) => Math.hypot(x - offsetX, y - offsetY);
		const nearest = least(all, distance);
		active = nearest && distance(nearest) < REACH ? all.indexOf(nearest) : -1;
	}

	const open = () => chosen?.series.open(chosen.start);
	function onkeydown(event: KeyboardEvent) {
		const count = plotted.current?.all.length ?? 0;
		const by = (places: number) => () =>
			(active = (Math.max(active, places < 0 ? 0 : -1) + places + count) % count);
		const far = Math.ceil(count / 20);
		handleKey(event, {
			ArrowRight: by(1),
			ArrowLeft: by(-1),
			ArrowUp: by(far),
			ArrowDown: by(-far),
			Enter: open
		});
	}
</script>

{#if plotted.current}
	{const { x, y, layers } = $derived(plotted.current)}
	{const anyLimited = $derived(layers.some(({ hollow }) => hollow))}
	<Figure
		{name}
		{title}
		{caveat}
		{labels}
		{above}
		{left}
		bind:width
		height={HEIGHT}
		below={legendHeight + (anyLimited ? LEGEND_ROW : 0)}
		axes={[
			axisBottom<number>(x)
				.tickValues(ticksOf(x, width / 70))
				.tickFormat(site.text.briefly),
			axisLeft<number>(y)
				.tickValues(rows ? [...rows.keys()] : ticksOf(y, 8))
				.tickFormat((value) =>
					rows ? excerpt(rows[value], Math.floor(left / 6)) : site.text.briefly(value)
				)
		]}
		role="application"
		tabindex={0}
		aria-describedby="point-help"
		cursor={chosen && 'pointer'}
		onpointermove={point}
		onpointerleave={() => (active = -1)}
		onclick={(event) => (point(event), open())}
		{onkeydown}
	>
		{#each layers as { series, filled, hollow } (series)}
			<path d={filled} fill={colourOf(series.solver)} fill-opacity="0.6" />
			{#if hollow}<path class="hollow" d={hollow} stroke={colourOf(series.solver)} />{/if}
		{/each}
		{@render children(x, y)}
		{#if chosen}<circle cx={chosen.x} cy={chosen.y} r="7" />{/if}
		{#each legend as solver, index (index)}
			<g
				transform="translate({8 + ((index % legendColumns) * width) / legendColumns} {HEIGHT +
					9 +
					Math.floor(index / legendColumns) * LEGEND_ROW})"
			>
				<path d={marksAt([{ x: 0, y: 0 }], index, 4)} fill={colourOf(index)} />
				<text x="10" y="4">{excerpt(solver, 25)}</text>
			</g>
		{/each}
		{#if anyLimited}
			<g class="key" transform="translate(8 {HEIGHT + 9 + legendHeight})">
				<path class="hollow" d={marksAt([{ x: 0, y: 0 }], 0, 4)} />
				<path class="hollow" d="M9 0h20" stroke-dasharray={DASHES} />
				<text x="35" y="4">{experimentWords(site).lowerBound}</text>
			</g>
		{/if}
		{#snippet footer()}<p class="help" aria-live="polite">
				{chosen?.series.describe(chosen.start)}
			</p>{/snippet}
	</Figure>
{/if}

<style>
	circle {
		fill: none;
		stroke: var(--ink);
		stroke-width: 2;
	}
	.hollow {
		fill: none;
		stroke-width: 1.25;
	}
	.key path {
		stroke: var(--ink);
	}
	p {
		min-height: 1lh;
		overflow-wrap: anywhere;
	}
</style>
