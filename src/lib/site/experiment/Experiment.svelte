<script lang="ts">
	import Play from '@lucide/svelte/icons/play';
	import { onDestroy, untrack } from 'svelte';
	import { EXPERIMENT_NAMES } from '../../settings/experiment.ts';
	import { merged, type Written } from '../../settings/query.ts';
	import Article from '../Article.svelte';
	import { getSite } from '../context.ts';
	import { Kept } from '../kept.svelte.ts';
	import Trouble from '../ui/Trouble.svelte';
	import { Work } from '../work.svelte.ts';
	import Design from './Design.svelte';
	import PlanNotes from './PlanNotes.svelte';
	import { Planning } from './planning.svelte.ts';
	import { PRESETS } from './presets.ts';
	import { Progress, type Stored } from './progress.svelte.ts';
	import Report from './Report.svelte';
	import Status from './Status.svelte';
	import { experimentWords } from './words.ts';

	/** A longer list is kept in the browser, not in the address. */
	const LONGEST_IN_ADDRESS = 50_000;

	let {
		settings: linked,
		onchange
	}: { settings: Written; onchange: (patch: Written, kind?: 'edit') => void } = $props();
	const site = getSite();
	const words = $derived(experimentWords(site));
	const kept = new Kept<{ boards?: string; run?: Stored }>(
		() => linked.kept,
		(patch, kind) => onchange(patch, kind)
	);
	const settings = $derived(merged(linked, { boards: linked.boards ?? kept.value?.boards }));
	const planning = new Planning(() => settings);
	const { value: plan, problem } = $derived(kept.status === 'loading' ? {} : planning.current);
	const isListGone = $derived(
		kept.status === 'missing' && settings.starts === 'list' && !settings.boards
	);
	const work = new Work();
	let progress = $state.raw<Progress | null>(null);
	let left = false;
	onDestroy(() => (left = true));

	const stored = $derived(kept.value?.run);
	$effect.pre(() => {
		if (stored === untrack(() => progress?.stored)) return;
		progress = stored ? new Progress(stored) : null;
		untrack(() => work.cancel());
	});

	const same = (a: Written, b: Written) => EXPERIMENT_NAMES.every((name) => a[name] === b[name]);

	function change(patch: Written) {
		const isLong = (patch.boards?.length ?? 0) > LONGEST_IN_ADDRESS;
		if (!isLong && !('boards' in patch && kept.value?.boards)) return onchange(patch);
		const [boards, inAddress] = isLong ? [patch.boards] : [undefined, patch.boards];
		kept.save({ run: stored, boards }, undefined, { ...patch, boards: inAddress });
	}

	function usePreset(preset: Written) {
		const patch = {
			...Object.fromEntries(EXPERIMENT_NAMES.map((name) => [name, undefined])),
			...preset
		};
		if (kept.value) kept.save({ run: stored }, 'edit', patch);
		else onchange(patch, 'edit');
	}

	function run(event: SubmitEvent) {
		event.preventDefault();
		if (typeof problem === 'string') planning.retry();
		const given = settings;
		void work.start(async (pool, signal) => {
			const plan = await planning.plan(given);
			if (signal.aborted) return;
			const started = (progress = Progress.of(plan, given));
			await started.run(pool, () => {
				if (progress !== started || left) return;
				if (stored === started.stored) kept.store();
				else kept.save({ ...kept.value, run: started.stored });
			});
		});
	}
</script>

<Article title={site.words.pages.experiment} intro={words.intro} width={1440}>
	<div class="columns">
		<form class="card padded stack" onsubmit={run}>
			<div class="row presets" role="group" aria-label={words.presets}>
				{#each Object.entries(PRESETS) as [name, preset] (name)}
					<button
						type="button"
						aria-pressed={same(preset, settings)}
						onclick={() => usePreset(preset)}
					>
						{words.presetNames[name as keyof typeof PRESETS]}
					</button>
				{/each}
			</div>
			<Design {settings} goalsListed={plan?.goalsListed} onchange={change} />
			{#if plan}<PlanNotes {plan} />{/if}
			<div class="stack go">
				{#if isListGone}
					<p class="error" role="alert">{words.listGone}</p>
				{:else}
					<Trouble failure={problem ?? work.failure} {onchange} />
				{/if}
				{#if kept.status === 'unsaved'}<p class="help">{words.notKept}</p>{/if}
				<div class="row">
					<button
						class="primary"
						disabled={typeof problem === 'object' || kept.status === 'loading'}
					>
						<Play size={14} fill="currentColor" />{words.run}
					</button>
					{#if work.busy}
						<button type="button" onclick={() => work.cancel()}>{site.words.cancel}</button>
					{:else if planning.behind && (settings.boards?.length ?? 0) > LONGEST_IN_ADDRESS}
						<span class="help">{words.reading}</span>
					{:else if plan}
						<span class="help">{words.runs(plan.count, plan.solvers.length)}</span>
					{/if}
				</div>
			</div>
		</form>
		<div class="stack results">
			{#if progress}
				{#key progress}
					<Status {progress} outdated={!same(progress.settings, settings)} />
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
	.results:has(:global([data-experiment])) {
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
