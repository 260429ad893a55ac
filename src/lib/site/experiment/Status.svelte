<!-- How far an experiment has got. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { panelNames } from '../../text/conventions.ts';
	import { getSite } from '../context.ts';
	import type { Progress } from './progress.svelte.ts';
	import { experimentWords } from './words.ts';

	let { progress, outdated }: { progress: Progress; outdated: boolean } = $props();
	const site = getSite();
	const words = $derived(experimentWords(site));
	const { plan, done, ms, results, awaited, msLeft } = $derived(progress);
	const running = $derived(!progress.settled);
	const state = $derived(running ? 'running' : done === results.total ? 'finished' : 'cancelled');

	function outlook() {
		if (!progress.running) return site.words.working;
		if (awaited.length === 0) return msLeft === null ? site.words.working : words.timeLeft(msLeft);
		const solvers = [...new Set(awaited)].filter((solver) => solver !== null);
		if (solvers.length === 0) return words.seekingOptimum;
		const tasks = plan.solvers.map(({ task }) => task);
		const names = panelNames(tasks, site.text, true);
		return words.waitingFor(
			solvers.map((solver) => names[solver]),
			Math.max(...solvers.map((solver) => tasks[solver].maxSeconds))
		);
	}

	const reveal = (card: Element) => {
		if (untrack(() => progress.running)) card.scrollIntoView({ block: 'nearest' });
	};
</script>

<div class="card padded" data-experiment={state} {@attach reveal}>
	<progress max={results.total} value={done} aria-label={words.progress(done, results.total)}
	></progress>
	<p role="status" aria-busy={running}>
		{words.progress(done, results.total)} ·
		{#if running}{outlook()}{:else}{state === 'finished'
				? words.finished(ms)
				: words.cancelled}{/if}
	</p>
	{#if outdated}<p class="outdated">{words.outdated}</p>{/if}
</div>

<style>
	div.card {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 4px 14px;
		padding-block: 8px;
		scroll-margin-bottom: 60svh;
	}
	progress {
		flex: 1 1 120px;
	}
	.outdated {
		flex-basis: 100%;
		padding: 4px 8px;
		border-radius: 6px;
		background: var(--notice);
	}
</style>
