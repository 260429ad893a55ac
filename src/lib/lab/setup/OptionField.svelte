<script lang="ts" module>
	import type { Dictionary } from '../../text/index.ts';

	export type Option = keyof Dictionary['options']['fields'];
</script>

<script lang="ts">
	import { MOVE_ORDERS } from '../../puzzle/move-orders.ts';
	import { GOAL_NAMES } from '../../puzzle/goals.ts';
	import { DUPLICATE_RULES, GOAL_TESTS, TIE_BREAKS } from '../../search/task.ts';
	import type { LabPlan, LabSettings } from '../../settings/page.ts';
	import { readSettings, SEARCH_SETTINGS } from '../../settings/schema.ts';
	import { canTake } from '../../settings/to-task.ts';
	import { problemIn, type Problem } from '../../text/index.ts';
	import { attempt } from '../state/attempt.ts';
	import { getLab } from '../state/context.ts';
	import { formatGoal } from '../../text/conventions.ts';
	import { withPanelChanged } from '../state/panel-edits.ts';

	const CHOICES: Partial<Record<Option, readonly string[]>> = {
		goal: GOAL_NAMES,
		moveOrder: MOVE_ORDERS,
		tieBreak: TIE_BREAKS,
		goalTest: GOAL_TESTS,
		duplicates: DUPLICATE_RULES
	};

	let { plan, panel, option }: { plan: LabPlan; panel: number | null; option: Option } = $props();
	const lab = getLab();
	const text = $derived(lab.text.options);
	const id = $props.id();
	let problem = $state.raw<Problem>();

	const own = $derived(panel === null ? undefined : plan.panels[panel]);
	const given = $derived((own ? own.spec[option] : lab.settings[option]) ?? '');
	const usable = (value?: string) => !own || canTake(own.task.algorithm, option, value);
	const overriders = $derived(
		own ? [] : lab.names.filter((_, index) => option in plan.panels[index].spec)
	);

	/** What holds when this field is left empty. */
	const fallback = $derived.by(() => {
		const value = option === 'goal' ? formatGoal(plan.goal) : plan.shared[option];
		if (value === Infinity) return text.none;
		if (value === null) return text.byAlgorithm;
		return typeof value === 'number' ? lab.text.exactly(value) : value;
	});
	const selected = $derived(own || option === 'duplicates' ? given : fallback);
	const choices = $derived.by(() => {
		const known = CHOICES[option];
		return known && [...new Set([...known, selected || known[0]])];
	});
	const describe = (value: string) => {
		const meaning = (text.values as Record<string, string>)[value];
		return meaning ? `${value}: ${meaning}` : value;
	};

	function onchange({ currentTarget }: { currentTarget: HTMLInputElement | HTMLSelectElement }) {
		const value: LabSettings = { [option]: currentTarget.value.trim() || undefined };
		const change = panel === null ? value : withPanelChanged(plan, panel, value);
		// Checked alone first, so that a stray “:” or “;” is not taken for the panels' punctuation.
		problem =
			attempt(() => readSettings(SEARCH_SETTINGS, value)).problem ?? lab.problemWith(change);
		if (problem) return;
		lab.allowNodes(Number(value.maxNodes ?? 0), change);
	}
</script>

<div class="field">
	<label for={id}>{text.fields[option].label}</label>
	{#if choices}
		<select {id} value={selected} disabled={!usable()} aria-describedby="{id}-help" {onchange}>
			{#if own}
				<option value="">{text.inherit(fallback)}</option>
			{:else if option === 'duplicates'}
				<option value="">{text.byAlgorithm}</option>
			{/if}
			{#each choices as choice (choice)}
				<option value={choice} disabled={!usable(choice)}>{describe(choice)}</option>
			{/each}
		</select>
	{:else}
		<input
			{id}
			type="text"
			inputmode={option === 'heuristic' ? 'text' : 'decimal'}
			spellcheck="false"
			autocapitalize="off"
			name={option}
			value={given}
			placeholder={own ? text.inherit(fallback) : fallback}
			disabled={!usable()}
			aria-invalid={problem !== undefined}
			aria-describedby="{id}-help"
			{onchange}
		/>
	{/if}
	{#if problem}<p class="error" role="alert">{problemIn(lab.text, problem)}</p>{/if}
	<p class="help" id="{id}-help">
		{text.fields[option].help}
		{#if overriders.length > 0}<b>{text.overridden(overriders)}</b>{/if}
	</p>
</div>

<style>
	label {
		font-weight: 600;
	}
</style>
