<script lang="ts">
	import { axisBottom, axisLeft, line, max, pairs, scaleLinear } from 'd3';
	import Choice from '../../lab/ui/Choice.svelte';
	import { formatBoard } from '../../puzzle/board.ts';
	import { takes } from '../../search/algorithms/index.ts';
	import { readLab } from '../../settings/lab.ts';
	import { goalAt, startAt } from '../../study/experiment/starts.ts';
	import type { SolverSummary } from '../../study/experiment/summary.ts';
	import { shortGoal } from '../../text/conventions.ts';
	import type { Scheduler } from '../../tree/scheduler.ts';
	import { getSite } from '../context.ts';
	import Field from '../ui/Field.svelte';
	import Figure, { PLOT_MARGIN } from '../ui/Figure.svelte';
	import type { Series } from './points.ts';
	import type { Progress } from './progress.svelte.ts';
	import Scatter, { type Plotted } from './Scatter.svelte';
	import { colourOf, DASHES } from './series.ts';
	import { experimentWords } from './words.ts';

	const COSTS = ['generated', 'expanded', 'ms'] as const;
	const BARS_HEIGHT = 320;

	let {
		progress,
		scheduler,
		names,
		caveat,
		summaries
	}: {
		progress: Progress;
		scheduler: Scheduler;
		names: string[];
		caveat?: string;
		summaries: SolverSummary[];
	} = $props();
	const site = getSite();
	const words = $derived(experimentWords(site));
	const { plan, results } = $derived(progress);
	let cost = $state<(typeof COSTS)[number]>('generated');
	let pair = $derived([Math.max(results.solvers - 2, 0), results.solvers - 1]);
	let barsWidth = $state(400);

	/** Gives a series its words and its link: the same board and solvers in the lab, in a new tab. */
	function plotted(
		solvers: number[],
		measure: typeof cost,
		series: Omit<Series, 'limited'>
	): Plotted {
		const limits = solvers.map((solver) => results.limited(solver));
		const board = (start: number) => formatBoard(startAt(plan, start));
		const values = (start: number) =>
			solvers
				.map(
					(solver, index) =>
						(limits[index](start) ? '≥ ' : '') +
						site.text.roughly(results.measure(solver, measure)(start))
				)
				.join(', ');
		const panels = solvers.map((solver) => plan.solvers[solver].spec);
		return {
			...series,
			limited: (start) => limits.some((limited) => limited(start)),
			solver: solvers[solvers.length - 1],
			describe: (start) =>
				words.point(
					site.text.allOf(solvers.map((solver) => names[solver])),
					board(start),
					`${words.measures[measure]} ${values(start)}`
				),
			open: (start) =>
				window.open(
					site.labLink({
						...readLab({ ...progress.settings, boards: undefined, start: board(start) }),
						unread: undefined,
						seed: solvers.some((solver) => takes(plan.solvers[solver].task.algorithm, 'seed'))
							? plan.seed
							: undefined,
						goal: shortGoal(goalAt(plan, start)),
						panels,
						step: Infinity
					})
				)
		};
	}

	/** Spreads points that would hide each other, the same way each time. */
	const scatter = (start: number) => ((start * 0.618) % 1) - 0.5;
	const byDepth = $derived(
		names.map((_, solver) => {
			const [depth, aside] = [
				results.measure(solver, 'optimum'),
				((solver + 0.5) / names.length - 0.5) * 0.6
			];
			return plotted([solver], cost, {
				x: (start) => depth(start) + aside,
				y: results.measure(solver, cost)
			});
		})
	);
	const times = $derived(
		names.map((_, solver) =>
			plotted([solver], 'ms', {
				x: results.measure(solver, 'ms'),
				y: (start) => solver + scatter(start) * 0.5
			})
		)
	);
	const versus = $derived([
		plotted(pair, cost, { x: results.measure(pair[0], cost), y: results.measure(pair[1], cost) })
	]);

	const depths = $derived([...summaries[0].byDepth]);
	const barX = $derived(
		scaleLinear(
			[-0.7, (depths.at(-1)?.[0] ?? 1) + 0.7],
			[PLOT_MARGIN.left, barsWidth - PLOT_MARGIN.right]
		)
	);
	const barY = $derived(
		scaleLinear(
			[0, max(depths, ([, { starts }]) => starts) ?? 1],
			[BARS_HEIGHT - PLOT_MARGIN.bottom, PLOT_MARGIN.top]
		).nice()
	);
	const whole = (ticks: number[]) => ticks.filter(Number.isInteger);
	const solverOptions = $derived(Object.fromEntries(names.entries()));
</script>

<p class="help" id="point-help">{words.pointHelp}</p>
<div class="charts">
	<Scatter
		name="cost"
		{caveat}
		title={words.charts.cost}
		labels={[words.depthAxis, words.measures[cost]]}
		log="y"
		legend={names}
		series={byDepth}
		{progress}
		{scheduler}
	>
		{#snippet above()}
			<Choice
				label={words.measure}
				options={COSTS.map((name) => [name, words.measures[name]])}
				bind:value={cost}
			/>
		{/snippet}
		{#snippet children(x, y)}
			{#each summaries as { byDepth }, solver (solver)}
				{const means = $derived(
					[...byDepth].filter(([depth, { means }]) => depth > 0 && means[cost] > 0)
				)}
				{#each pairs(means) as ends (ends[0][0])}
					<path
						stroke={colourOf(solver)}
						stroke-dasharray={ends.some(([, { limited }]) => limited) ? DASHES : null}
						d={line()(ends.map(([depth, { means }]) => [x(depth), y(means[cost])]))}
					/>
				{/each}
			{/each}
		{/snippet}
	</Scatter>
	<Scatter
		name="time"
		{caveat}
		title={words.charts.time}
		labels={[words.measures.ms, '']}
		log="x"
		rows={names}
		series={times}
		{progress}
		{scheduler}
	>
		{#snippet above()}<p class="help">{words.boxHelp}</p>{/snippet}
		{#snippet children(x, y)}
			{#each summaries as { statistics: { ms }, limited }, solver (solver)}
				{#if ms.median > 0}
					{const [from, to] = $derived(ms.quartiles.map((value) => x(value)))}
					<path
						class="box"
						stroke-dasharray={limited > 0 ? DASHES : null}
						d="M{from} {y(solver) - 9}H{to}v18H{from}zM{x(ms.median)} {y(solver) - 13}v26"
					/>
				{/if}
			{/each}
		{/snippet}
	</Scatter>
	{#if names.length > 1}
		<Scatter
			name="versus"
			{caveat}
			title={words.charts.versus}
			labels={[
				`${names[pair[0]]}: ${words.measures[cost]}`,
				`${names[pair[1]]}: ${words.measures[cost]}`
			]}
			log="both"
			series={versus}
			{progress}
			{scheduler}
		>
			{#snippet above()}
				<div class="pair">
					{#each [words.across, words.up] as label, axis (axis)}
						<Field
							{label}
							value={String(pair[axis])}
							options={solverOptions}
							onchange={(solver) => (pair = pair.with(axis, Number(solver)))}
						/>
					{/each}
				</div>
			{/snippet}
			{#snippet children(x, y)}
				<path class="equal" d={line()(x.domain().map((value) => [x(value), y(value)]))} />
			{/snippet}
		</Scatter>
	{/if}
	<Figure
		name="depths"
		{caveat}
		title={words.charts.depths}
		bind:width={barsWidth}
		height={BARS_HEIGHT}
		labels={[words.depthAxis, words.startCount]}
		aria-label="{words.charts.depths}: {depths
			.map(([depth, { starts }]) => `${depth}: ${starts}`)
			.join('; ')}"
		axes={[
			axisBottom<number>(barX)
				.tickValues(whole(barX.ticks(8)))
				.tickFormat(String),
			axisLeft<number>(barY)
				.tickValues(whole(barY.ticks(6)))
				.tickFormat(site.text.briefly)
		]}
	>
		{#each depths as [depth, { starts }] (depth)}
			<rect
				x={barX(depth - 0.42)}
				width={barX(0.84) - barX(0)}
				y={barY(starts)}
				height={barY(0) - barY(starts)}
			>
				<title>{depth}: {site.text.number(starts)}</title>
			</rect>
		{/each}
	</Figure>
</div>

<style>
	.charts {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
		gap: 10px;
	}
	.pair {
		display: grid;
		grid-template-columns: 1fr 1fr;
		gap: 8px;
	}
	path {
		fill: none;
		stroke-width: 1.5;
	}
	.box {
		stroke: var(--ink);
	}
	.equal {
		stroke: var(--muted);
		stroke-width: 1;
	}
	rect {
		fill: var(--muted);
	}
</style>
