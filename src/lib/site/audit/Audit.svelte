<script lang="ts">
	import { untrack } from 'svelte';
	import { HEURISTIC_NAMES } from '../../heuristics/named.ts';
	import { attempt } from '../../puzzle/attempt.ts';
	import { GOAL_NAMES } from '../../puzzle/goals.ts';
	import { AUDIT_NAMES, AUDIT_SETTINGS, planAudit } from '../../settings/audit.ts';
	import type { Written } from '../../settings/query.ts';
	import type { Audit, Misled } from '../../study/audit.ts';
	import Article from '../Article.svelte';
	import { getSite } from '../context.ts';
	import { Kept } from '../kept.svelte.ts';
	import Field from '../ui/Field.svelte';
	import GoalField from '../ui/GoalField.svelte';
	import Trouble from '../ui/Trouble.svelte';
	import { Work } from '../work.svelte.ts';
	import Answers from './Answers.svelte';
	import HeatMap from './HeatMap.svelte';
	import { auditWords } from './words.ts';

	const SECONDS_FOR_MISLED = 10;
	/** One of each kind of answer. The field suggests every name. */
	const SAMPLES = [
		'manhattan',
		'pdb',
		'misplaced-with-blank',
		'nilsson',
		'sum(dx*dx+dy*dy)',
		'max(misplaced, 2*manhattan)'
	];

	let {
		settings,
		onchange
	}: { settings: Written; onchange: (patch: Written, kind?: 'edit') => void } = $props();
	const site = getSite();
	const words = $derived(auditWords(site));
	const work = new Work();
	/** As text, so that a change of theme or language is no change here. */
	const asked = $derived(
		JSON.stringify({ ...settings, lang: undefined, theme: undefined, kept: undefined })
	);
	const typed = new Kept<Written>(
		() => settings.kept,
		(patch) => onchange(patch)
	);
	/** What is being typed. It reaches the address, and is checked, on request. */
	const draft: Written = $derived({ ...JSON.parse(asked), ...typed.value });
	const isAsked = $derived(AUDIT_NAMES.every((name) => draft[name] === settings[name]));
	const type = (patch: Written) => typed.save({ ...typed.value, ...patch });
	const ask = (patch?: Written) => onchange({ ...draft, ...patch, kept: undefined }, 'edit');
	let report = $state.raw<{ plan: ReturnType<typeof planAudit>; audit: Audit; ms: number } | null>(
		null
	);
	const refused = $derived(
		work.failure instanceof Object && 'setting' in work.failure && work.failure.setting
	);
	let misled = $state.raw<Misled | null>(null);

	$effect(() => {
		void asked;
		untrack(check);
	});

	function check() {
		void work.start(async ([worker]) => {
			[report, misled] = [null, null];
			const [plan, began] = [planAudit(settings), performance.now()];
			const audit = await worker.call<Audit>((api) =>
				api.audit(plan.heuristic, plan.against, plan.goal)
			);
			report = { plan, audit, ms: performance.now() - began };
			if (audit.overestimates.count > 0)
				misled = await worker.call<Misled>((api) =>
					api.findMisled(plan.heuristic, plan.goal, SECONDS_FOR_MISLED)
				);
		});
	}

	/** A sample that cannot be used with the goal in force brings a goal that suits it. */
	function trySample(heuristic: string) {
		const fits = (goal?: string) => !attempt(() => planAudit({ heuristic, goal })).problem;
		const goal = fits(draft.goal) ? draft.goal : GOAL_NAMES.find(fits);
		ask({ heuristic, goal });
	}

	function onsubmit(event: SubmitEvent) {
		event.preventDefault();
		ask();
		if (work.failure) check();
	}
</script>

<Article title={site.words.pages.heuristics} intro={words.intro}>
	<div class="stack">
		<form class="card padded stack" {onsubmit}>
			<div class="fields">
				{#each ['heuristic', 'against'] as const as name (name)}
					<Field
						label={words[name]}
						value={draft[name]}
						usual={AUDIT_SETTINGS[name].byDefault}
						invalid={refused === name}
						suggestions={HEURISTIC_NAMES}
						onchange={(value) => type({ [name]: value })}
					/>
				{/each}
				<GoalField value={draft.goal} onchange={(goal) => type({ goal })} />
				<button class="primary">{words.check}</button>
			</div>
			<div class="row samples">
				<span class="help">{words.tryThese}</span>
				{#each SAMPLES as heuristic (heuristic)}
					<button
						type="button"
						aria-pressed={isAsked && report?.plan.heuristic === heuristic}
						onclick={() => trySample(heuristic)}
					>
						{heuristic}
					</button>
				{/each}
			</div>
			<Trouble failure={work.failure} onchange={ask} />
		</form>
		<p class="help" role="status">
			{#if !isAsked}
				{words.unchecked}
			{:else if report}
				{words.checked(report.audit.boards, site.text.duration(report.ms))}
			{:else if work.busy}
				{site.words.working}
			{/if}
		</p>
		{#if report && isAsked}
			<div class="report" data-audit>
				<div class="stack"><Answers {...report} {misled} /></div>
				<HeatMap {...report} />
			</div>
		{/if}
	</div>
</Article>

<style>
	.fields {
		display: flex;
		flex-wrap: wrap;
		align-items: end;
		gap: 10px;
	}
	.fields > :global(div) {
		flex: 1 1 140px;
	}
	.fields > :global(:first-child) {
		flex: 3 1 260px;
	}
	.primary {
		min-width: 88px;
	}
	.row.samples {
		gap: 5px;
	}
	.samples button {
		min-height: 26px;
		padding: 0 8px;
		font: 12px var(--mono);
	}
	.report {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
		align-items: start;
		gap: 10px;
	}
</style>
