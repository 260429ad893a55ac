<script lang="ts">
	import {
		axisBottom,
		axisLeft,
		interpolatePlasma,
		max,
		range,
		scaleLinear,
		scaleSequentialLog
	} from 'd3';
	import type { planAudit } from '../../settings/audit.ts';
	import type { Audit } from '../../study/audit.ts';
	import { heuristicName } from '../../text/heuristic-name.ts';
	import { getSite } from '../context.ts';
	import Figure, { PLOT_MARGIN } from '../ui/Figure.svelte';
	import { auditWords } from './words.ts';

	const SWATCH = 44;

	let { plan, audit }: { plan: ReturnType<typeof planAudit>; audit: Audit } = $props();
	const site = getSite();
	const { text } = $derived(site);
	const words = $derived(auditWords(site));
	const { binWidth, cells } = $derived(audit.heat);
	let width = $state(500);
	const height = $derived(Math.min(width * 0.85, 460));
	const farthest = $derived(max(cells, ({ distance }) => distance) ?? 0);
	const highest = $derived(Math.max(max(cells, ({ upTo }) => upTo) ?? 0, farthest));
	/** A value stands in the middle of its row. */
	const halfRow = $derived(Math.min(binWidth, 1) / 2);
	const x = $derived(
		scaleLinear([-0.5, farthest + 0.5], [PLOT_MARGIN.left, width - PLOT_MARGIN.right])
	);
	const y = $derived(
		scaleLinear([-0.5, highest + 0.5], [height - PLOT_MARGIN.bottom, PLOT_MARGIN.top])
	);
	const most = $derived(max(cells, ({ count }) => count) ?? 1);
	const colour = $derived(
		scaleSequentialLog([1, Math.max(most, 10)], (share) => interpolatePlasma(0.9 - 0.75 * share))
	);
	const means = $derived(
		words.means(
			audit.mean,
			audit.meanDistance,
			heuristicName(plan.against, text.names.heuristic),
			audit.rivalMean
		)
	);
	const spread = (...ends: number[]) => [...new Set(ends.map(text.number))].join('–');
</script>

<Figure
	name="heat"
	title={words.heat}
	bind:width
	{height}
	below={40}
	labels={[words.distance, `h: ${heuristicName(plan.heuristic, text.names.heuristic)}`]}
	axes={[
		axisBottom<number>(x).ticks(8).tickFormat(text.briefly),
		axisLeft<number>(y).ticks(8).tickFormat(text.briefly)
	]}
>
	{#snippet above()}<p data-means>{means}</p>{/snippet}
	{#each cells as cell (cell)}
		{const { distance, upTo, count, least, most } = $derived(cell)}
		{const top = $derived(y(upTo + halfRow))}
		<rect
			x={x(distance - 0.5) + 0.4}
			y={top + 0.4}
			width={x(1) - x(0) - 0.8}
			height={y(Math.max(upTo + halfRow - binWidth, -0.5)) - top - 0.8}
			fill={colour(count)}
		>
			<title>{words.cell(count, distance, spread(least, most))}</title>
		</rect>
	{/each}
	<line x1={x(0)} y1={y(0)} x2={x(farthest)} y2={y(farthest)} />
	<g transform="translate({PLOT_MARGIN.left} {height + 8})">
		<text x="-6" y="10" text-anchor="end">{words.boards}</text>
		{#each range(Math.floor(Math.log10(most)) + 1) as power (power)}
			<rect x={power * SWATCH} width={SWATCH - 1} height="11" fill={colour(10 ** power)} />
			<text x={(power + 0.5) * SWATCH} y="26" text-anchor="middle">
				{text.briefly(10 ** power)}
			</text>
		{/each}
	</g>
	{#snippet footer()}<p class="help">{words.heatHelp}</p>{/snippet}
</Figure>

<style>
	line {
		stroke: var(--ink);
		stroke-width: 1.5;
		stroke-dasharray: 5 3;
	}
	text {
		fill: var(--muted);
		font-size: 11px;
	}
</style>
