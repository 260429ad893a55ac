<script lang="ts">
	import { MOVE_ORDERS } from '../../puzzle/move-orders.ts';
	import { breaksTies, deepens } from '../../search/task.ts';
	import { explanations, mistakesIn, type Match } from '../../study/check/count.ts';
	import { settingsFor } from '../../text/conventions.ts';
	import { getSite } from '../context.ts';
	import Verdict from '../ui/Verdict.svelte';
	import type { CountSearch } from './count-search.svelte.ts';

	let { search, busy }: { search: CountSearch; busy: boolean } = $props();
	const site = getSite();
	const words = $derived(site.words.check.count);
	const { task: usual, count, tried, variants } = $derived(search);
	const { expanded, bounds } = $derived(search.usual);
	const within = $derived(bounds !== null && count >= bounds.least && count <= bounds.most);
	const found = $derived(explanations(search.matches, usual));

	function describe({ task, counting }: Match) {
		const parts = [
			task.tieBreak !== usual.tieBreak && words.ties[task.tieBreak],
			task.duplicates !== usual.duplicates && words.duplicates[task.duplicates],
			task.goalTest !== usual.goalTest && words.earlyTest,
			task.heuristic !== usual.heuristic &&
				(task.heuristic === 'pairwise-conflict' ? words.pairsCounted : words.blankCounted),
			counting !== 'expanded' && words.counting[counting]
		].filter((part) => part !== false);
		return parts.length > 0 ? words.combined(parts) : words.usual;
	}
</script>

<div class="stack" aria-live="polite" aria-busy={busy}>
	{#if tried < variants.length}
		<label class="row">
			{words.progress(tried, variants.length)}
			<progress max={variants.length} value={tried}></progress>
		</label>
	{:else}
		{#if found.length === 0}
			<Verdict heading good={null}>{words.none(count)}</Verdict>
		{:else if found.every(({ task }) => mistakesIn(task).length > 0)}
			<!-- Within the bounds, a correct program with a heap could have the same count. -->
			<Verdict heading good={within && null}>{words.onlyMistakes(count)}</Verdict>
		{:else}
			<Verdict heading good>{words.found(count, found.length)}</Verdict>
		{/if}
	{/if}
	{#if bounds}
		<div data-bounds>
			<Verdict good={within}>
				{words.bounds(bounds.least, bounds.most, bounds.cost)}
				{count < bounds.least ? words.below : count > bounds.most ? words.above : words.within}
			</Verdict>
		</div>
	{/if}
	{#if found.length > 0}
		<p>{words.lead}</p>
	{:else if tried === variants.length}
		{#if breaksTies(usual.algorithm)}<p>{words.causes.heap}</p>{/if}
		<p>{deepens(usual.algorithm) ? words.causes.rounds : words.causes.seenLate}</p>
	{/if}
</div>
{#if found.length > 0}
	<ul class="stack" data-matches>
		{#each found as match, index (index)}
			<li>
				<a
					href={site.labLink({ ...settingsFor(match.task), step: Infinity })}
					title={site.words.openInLab}
				>
					{describe(match)}
				</a>
				{#each mistakesIn(match.task) as mistake (mistake)}
					<Verdict good={false}>{words.mistakes[mistake]}</Verdict>
				{/each}
				<p class="help">
					{match.moveOrders.length === MOVE_ORDERS.length
						? words.anyOrder
						: words.orders(match.moveOrders)}
				</p>
			</li>
		{/each}
	</ul>
{/if}
{#if expanded !== null}<p>{words.ours(expanded)}</p>{/if}

<style>
	ul.stack {
		gap: 6px;
		list-style: none;
	}
	li {
		padding: 7px 10px;
		border-radius: 9px;
		background: var(--page);
	}
	a {
		font-weight: 600;
	}
</style>
