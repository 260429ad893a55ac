<script lang="ts">
	import Download from '@lucide/svelte/icons/download';
	import { onDestroy } from 'svelte';
	import { computed } from '../../lab/state/computed.svelte.ts';
	import { distancesTo } from '../../puzzle/distances.ts';
	import { word } from '../../puzzle/input-error.ts';
	import { findingsOf } from '../../study/experiment/findings.ts';
	import { summarise } from '../../study/experiment/summary.ts';
	import { timingInterval } from '../../study/experiment/starts.ts';
	import { panelNames } from '../../text/conventions.ts';
	import {
		cutNote,
		depthTable,
		rawCsv,
		STATISTICS,
		summaryNotes,
		summaryTable
	} from '../../text/experiment-tables.ts';
	import { Scheduler } from '../../tree/scheduler.ts';
	import { getSite } from '../context.ts';
	import { save } from '../save.ts';
	import Charts from './Charts.svelte';
	import DataTable from './DataTable.svelte';
	import type { Progress } from './progress.svelte.ts';
	import { experimentWords } from './words.ts';

	let { progress }: { progress: Progress } = $props();
	const site = getSite();
	const words = $derived.by(() => {
		const usual = experimentWords(site);
		return progress.settled
			? usual
			: { ...usual, findings: { ...usual.findings, cut: usual.soFar } };
	});
	const { plan, results } = $derived(progress);
	const tasks = $derived(plan.solvers.map(({ task }) => task));
	const names = $derived(panelNames(tasks, site.text, true));
	const interval = $derived(timingInterval(plan));
	const scheduler = new Scheduler();
	onDestroy(() => scheduler.close());

	function* summariseAll() {
		// Naming a point's board needs this table, and building it then would be felt.
		if (plan.starts === 'all' || plan.starts === 'depth') yield* distancesTo(plan.goal);
		return yield* summarise(results);
	}
	const summaries = computed(
		scheduler,
		() => (progress.published > 0 ? progress : null),
		() => (void progress.published, summariseAll())
	);

	$effect.pre(() => {
		const { searched = 0, unsolvable = [] } = summaries.current?.[0] ?? {};
		progress.summed = (searched + unsolvable.length) * results.solvers;
	});

	const afterPainting = () =>
		new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

	function* saveRuns() {
		const pieces = [];
		for (const piece of rawCsv(plan, results)) yield void pieces.push(new Blob([piece]));
		save('slidestar-runs.csv', new Blob(pieces));
	}
</script>

{#if summaries.current}
	<section class="card padded stack" data-findings>
		<h2>{words.findingsTitle}</h2>
		<ul>
			{#each findingsOf(tasks, names, summaries.current) as finding, index (index)}<li>
					{word(words.findings, finding)}
				</li>{/each}
		</ul>
	</section>
	<DataTable
		name="summary"
		title={words.summary}
		table={summaryTable(names, summaries.current, site.text, words)}
		notes={summaryNotes(summaries.current, words)}
		group={STATISTICS.length}
		help="{words.method} {interval > 1 ? words.sampled(interval) : ''}"
	>
		<button onclick={() => scheduler.add(saveRuns())}><Download size={13} />{words.raw}</button>
	</DataTable>
	{#if plan.starts === 'depth' || plan.starts === 'all'}
		<DataTable
			name="by-depth"
			title={words.byDepth}
			table={depthTable(names, summaries.current, site.text, words)}
			notes={cutNote(summaries.current, words)}
		/>
	{/if}
	<!-- Making the tables and the charts in one task would stall the page. -->
	{#await afterPainting() then}
		<Charts
			{progress}
			{scheduler}
			{names}
			caveat={cutNote(summaries.current, words)[0]}
			summaries={summaries.current}
		/>
	{/await}
{/if}

<style>
	section.stack {
		gap: 4px;
	}
	ul {
		padding-left: 18px;
		font-size: 15px;
		line-height: 1.55;
	}
</style>
