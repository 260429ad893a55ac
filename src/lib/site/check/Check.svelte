<script lang="ts">
	import { untrack } from 'svelte';
	import { attempt } from '../../lab/state/attempt.ts';
	import { CHECK_NAMES, planCheck } from '../../settings/check.ts';
	import { toQuery, type Written } from '../../settings/query.ts';
	import Article from '../Article.svelte';
	import { getSite } from '../context.ts';
	import { Kept } from '../kept.svelte.ts';
	import Field from '../ui/Field.svelte';
	import Trouble from '../ui/Trouble.svelte';
	import { NO_READINGS, NOTHING_PASTED, type Pasted } from './pasted.ts';
	import Program from './Program.svelte';
	import Report from './Report.svelte';
	import { Reviewer } from './reviewer.svelte.ts';
	import { SAMPLES } from './samples.ts';
	import { checkVoice } from './words.ts';

	let {
		settings,
		onchange
	}: { settings: Written; onchange: (patch: Written, kind?: 'edit') => void } = $props();
	const site = getSite();
	const { words } = $derived(checkVoice(site));
	const reviewer = new Reviewer();
	const kept = new Kept<Pasted>(
		() => settings.kept,
		(patch, kind) => onchange(patch, kind)
	);
	// A link may hold a count, which is then all of the output.
	const pasted = $derived(
		kept.value ??
			(settings.expanded && kept.status === 'none'
				? { ...NOTHING_PASTED, output: settings.expanded, checked: true }
				: NOTHING_PASTED)
	);
	const { output, further, checked } = $derived(pasted);
	const query = $derived(toQuery(settings, CHECK_NAMES));
	const plan = $derived(query !== undefined && untrack(() => attempt(() => planCheck(settings))));
	let attempts = $state(0);
	let wantsFocus = $state(false);
	const isEmpty = $derived(output.trim() === '');

	$effect(() => {
		const brief = checked && !isEmpty && attempts >= 0 && plan && plan.value;
		const given = [output, further] as const;
		untrack(() => (brief ? void reviewer.ask(given[0], brief, given[1]) : reviewer.clear()));
	});

	function keep(change: Partial<Pasted>, patch: Written = {}, kind?: 'edit') {
		kept.save({ ...pasted, ...change }, kind, patch);
	}

	/** Back returns to the report that an edit takes away. */
	const edit = (change: Partial<Pasted>, patch: Written) =>
		keep({ ...change, checked: false }, patch, checked && !isEmpty ? 'edit' : undefined);

	function onsubmit(event: SubmitEvent) {
		event.preventDefault();
		if (reviewer.busy) return;
		attempts++;
		wantsFocus = true;
		keep({ checked: true });
	}

	function fillSample() {
		const samples = Object.values(SAMPLES);
		const shown = samples.findIndex((sample) => sample.output === output);
		const sample =
			(shown < 0 && SAMPLES[settings.check ?? '']) || samples[(shown + 1) % samples.length];
		const cleared = Object.fromEntries(CHECK_NAMES.map((name) => [name, undefined]));
		wantsFocus = true;
		keep(
			{ ...NOTHING_PASTED, output: sample.output, checked: true },
			{ ...cleared, ...sample.settings },
			'edit'
		);
	}
</script>

<Article title={site.words.pages.check} intro={words.intro} width={1100}>
	<div class="stack">
		<form class="card padded" {onsubmit}>
			<div class="stack output">
				<Field
					label={words.output}
					help={words.outputHelp}
					rows={9}
					value={output}
					onchange={(output = '') => edit({ output, further: [], draft: '' }, NO_READINGS)}
				/>
			</div>
			<div class="stack program">
				<Program
					{settings}
					onchange={(patch) =>
						kept.status === 'none' && !checked ? onchange(patch) : edit({}, patch)}
				/>
			</div>
			<div class="stack actions">
				<div class="row">
					<button class="primary">{words.check}</button>
					{#if reviewer.busy}
						<button type="button" onclick={() => keep({ checked: false })}>
							{site.words.cancel}
						</button>
						<span class="help" role="status">{site.words.working}</span>
					{:else}
						<button type="button" class="link" onclick={fillSample}>{words.sample}</button>
					{/if}
				</div>
				{#if checked && isEmpty}<p class="error" role="alert">{words.empty}</p>{/if}
				{#if kept.status === 'missing'}<p class="help" role="status">{words.missing}</p>{/if}
				{#if kept.status === 'unsaved'}<p class="help" role="status">{words.unsaved}</p>{/if}
				<Trouble
					failure={reviewer.failure ??
						(plan && (checked || plan.problem?.code === 'misspelt-setting') ? plan.problem : null)}
					{onchange}
				/>
			</div>
		</form>
		{#if reviewer.review && plan && plan.value}
			<Report
				review={reviewer.review}
				brief={plan.value}
				busy={reviewer.busy}
				{pasted}
				bind:wantsFocus
				onkeep={(change, kind) => keep(change, {}, kind)}
				onchange={(patch) => keep({}, patch)}
			/>
		{/if}
	</div>
</Article>

<style>
	form {
		display: grid;
		grid-template: 'output program' 'actions program' 1fr / minmax(0, 1fr) 260px;
		gap: 8px 24px;
	}
	.output {
		grid-area: output;
	}
	.program {
		grid-area: program;
	}
	.actions {
		grid-area: actions;
	}
	.program,
	.actions {
		align-self: start;
	}
	@media (width < 680px) {
		form {
			grid-template: 'output' 'program' 'actions' / minmax(0, 1fr);
			gap: 12px;
		}
	}
	.primary {
		min-width: 88px;
	}
</style>
