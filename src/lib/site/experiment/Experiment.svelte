<script lang="ts">
	import Play from '@lucide/svelte/icons/play';
	import { attempt } from '../../lab/state/attempt.ts';
	import { EXPERIMENT_NAMES, planExperiment } from '../../settings/experiment.ts';
	import { toQuery, type Written } from '../../settings/query.ts';
	import { nodesOnPage } from '../../settings/schema.ts';
	import { panelNames } from '../../text/conventions.ts';
	import Article from '../Article.svelte';
	import { getSite } from '../context.ts';
	import Trouble from '../ui/Trouble.svelte';
	import { Work } from '../work.svelte.ts';
	import Design from './Design.svelte';
	import { PRESETS } from './presets.ts';
	import { Progress } from './progress.svelte.ts';
	import Report from './Report.svelte';

	let {
		settings,
		onchange
	}: { settings: Written; onchange: (patch: Written, kind?: 'edit') => void } = $props();
	const site = getSite();
	const words = $derived(site.words.experiment);
	const work = new Work();
	let progress = $state.raw<Progress | null>(null);

	const identity = (given: Written) => toQuery(given, EXPERIMENT_NAMES);
	const { value: plan, problem } = $derived(attempt(() => planExperiment(settings, nodesOnPage)));

	function run(event: SubmitEvent) {
		event.preventDefault();
		if (!plan) return;
		const started = (progress = new Progress(plan, settings));
		void work.start((pool) => started.run(pool));
	}

	function outlook({ plan, awaited, msLeft }: Progress) {
		if (awaited.length === 0) return msLeft === null ? site.words.working : words.timeLeft(msLeft);
		const tasks = plan.solvers.map(({ task }) => task);
		const names = panelNames(tasks, site.text, true);
		return words.waitingFor(
			awaited.map((solver) => names[solver]),
			Math.max(...awaited.map((solver) => tasks[solver].maxSeconds))
		);
	}

	const usePreset = (preset: Written) =>
		onchange(
			{ ...Object.fromEntries(EXPERIMENT_NAMES.map((name) => [name, undefined])), ...preset },
			'edit'
		);
</script>

<Article title={site.words.pages.experiment} intro={words.intro} width={1440}>
	<div class="columns">
		<form class="card padded stack" onsubmit={run}>
			<div class="row presets" role="group" aria-label={words.presets}>
				{#each Object.entries(PRESETS) as [name, preset] (name)}
					<button
						type="button"
						aria-pressed={identity(preset) === identity(settings)}
						onclick={() => usePreset(preset)}
					>
						{words.presetNames[name as keyof typeof PRESETS]}
					</button>
				{/each}
			</div>
			<Design {settings} {onchange} />
			<div class="stack go">
				<Trouble failure={problem ?? work.failure} {onchange} />
				<div class="row">
					<button class="primary" disabled={!plan}>
						<Play size={14} fill="currentColor" />{words.run}
					</button>
					{#if work.busy}
						<button type="button" onclick={() => work.cancel()}>{site.words.cancel}</button>
					{:else if plan}
						<span class="help">{words.runs(plan.count, plan.solvers.length)}</span>
					{/if}
				</div>
			</div>
		</form>
		<div class="stack results">
			{#if progress}
				{const { done, ms, results } = $derived(progress)}
				{const state = $derived(
					work.busy ? 'running' : done === results.total ? 'finished' : 'cancelled'
				)}
				{#key progress}
					<div
						class="card padded status"
						data-experiment={state}
						{@attach (card) => card.scrollIntoView({ block: 'nearest' })}
					>
						<progress
							max={results.total}
							value={done}
							aria-label={words.progress(done, results.total)}
						></progress>
						<p role="status" aria-busy={work.busy}>
							{words.progress(done, results.total)} ·
							{#if state === 'running'}{outlook(progress)}
							{:else}{state === 'finished' ? words.finished(ms) : words.cancelled}{/if}
						</p>
						{#if identity(progress.settings) !== identity(settings)}<p class="outdated">
								{words.outdated}
							</p>{/if}
					</div>
					<Report {progress} />
				{/key}
			{:else}
				<p class="empty">{words.empty}</p>
			{/if}
		</div>
	</div>
</Article>

<style>
	.columns {
		display: flex;
		flex-wrap: wrap;
		align-items: start;
		gap: 10px;
	}
	form {
		flex: 1 1 330px;
	}
	.results {
		flex: 99 1 560px;
		min-width: 0;
	}
	/* Room for the page to scroll to the results before there are any. */
	.results:has(.status) {
		min-height: 70svh;
	}
	.row.presets {
		gap: 5px;
	}
	.presets button {
		min-height: 26px;
		padding: 0 8px;
		font-size: 12.5px;
	}
	.go {
		position: sticky;
		bottom: 0;
		margin-bottom: -12px;
		padding: 10px 0 12px;
		border-top: 1px solid var(--line);
		background: var(--surface);
	}
	.primary {
		min-width: 96px;
		min-height: 36px;
	}
	.status {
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
	.empty {
		display: grid;
		place-content: center;
		min-height: min(420px, 30vw);
		padding: 20px;
		border: 1px dashed var(--faint);
		border-radius: 12px;
		color: var(--muted);
		font-size: 15px;
	}
</style>
