<script lang="ts" module>
	import { formWords, type FormWords } from '../../text/forms.ts';

	export type Option = keyof FormWords['options']['fields'];
</script>

<script lang="ts">
	import { GOAL_NAMES } from '../../puzzle/goals.ts';
	import { MOVE_ORDERS } from '../../puzzle/move-orders.ts';
	import { RARE_VALUES } from '../../search/task.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import type { PanelSpec } from '../../settings/panels.ts';
	import { readGiven, SEARCH_SETTINGS, writeGiven } from '../../settings/schema.ts';
	import { canTake } from '../../settings/to-task.ts';
	import { shortGoal } from '../../text/conventions.ts';
	import type { Problem } from '../../text/index.ts';
	import { problemIn } from '../../text/problem-words.ts';
	import { attempt } from '../state/attempt.ts';
	import { getLab } from '../state/context.ts';
	import { withPanelChanged } from '../state/panel-edits.ts';

	const USUAL_CHOICES: Partial<Record<Option, readonly string[]>> = {
		goal: GOAL_NAMES,
		moveOrder: MOVE_ORDERS
	};

	let { plan, panel, option }: { plan: LabPlan; panel: number | null; option: Option } = $props();
	const lab = getLab();
	const text = $derived(formWords(lab.text).options);
	const id = $props.id();
	let problem = $state.raw<Problem>();

	const { takes } = $derived(SEARCH_SETTINGS[option]);
	const own = $derived(panel === null ? undefined : plan.panels[panel]);
	const given = $derived(writeGiven(SEARCH_SETTINGS, own?.spec ?? lab.settings)[option] ?? '');
	const usable = (value: string) => !own || canTake(own.task.algorithm, option, value);
	const overriders = $derived(
		own ? [] : lab.names.filter((_, index) => option in plan.panels[index].spec)
	);

	/** What holds when this field is left empty. */
	const inherited = $derived(option === 'goal' ? shortGoal(plan.goal) : plan.shared[option]);
	const fallback = $derived.by(() => {
		if (inherited === Infinity) return text.none;
		if (inherited === null)
			return choices ? text.byAlgorithm : String(plan.panels[panel ?? 0].task[option]);
		if (typeof inherited === 'number') return lab.text.exactly(inherited);
		return writeGiven(SEARCH_SETTINGS, { [option]: inherited })[option] ?? '';
	});
	const mayBeEmpty = $derived(own !== undefined || SEARCH_SETTINGS[option].byDefault === null);
	const selected = $derived(mayBeEmpty ? given : fallback);
	const choices = $derived.by(() => {
		const known = takes.kind === 'one-of' ? takes.values : USUAL_CHOICES[option];
		return known && [...new Set([...known, given || known[0]])];
	});
	const rare = $derived(choices?.filter((choice) => RARE_VALUES.includes(choice)) ?? []);
	const describe = (value: string) => {
		const meaning = (lab.text.options.meanings as Partial<Record<Option, Record<string, string>>>)[
			option
		]?.[value];
		return meaning ? `${value}: ${meaning}` : value;
	};

	function onchange({ currentTarget }: { currentTarget: HTMLInputElement | HTMLSelectElement }) {
		const read = attempt(() =>
			readGiven(SEARCH_SETTINGS, { [option]: currentTarget.value.trim() || null })
		);
		const value: PanelSpec = { [option]: read.value?.[option] };
		const change = panel === null ? value : withPanelChanged(plan, panel, value);
		problem = read.problem ?? lab.problemWith(change);
		if (!problem) lab.allowNodes(value.maxNodes, change);
	}
</script>

{#snippet listed(values: string[])}
	{#each values as value (value)}<option {value} disabled={!usable(value)}>
			{describe(value)}
		</option>{/each}
{/snippet}

<div class="field">
	<label for={id}>{text.fields[option].label}</label>
	{#if choices}
		<select {id} name={option} value={selected} aria-describedby="{id}-help" {onchange}>
			{#if mayBeEmpty}
				<option value="">{own ? text.inherit(fallback) : text.byAlgorithm}</option>
			{/if}
			{@render listed(choices.filter((choice) => !rare.includes(choice)))}
			{#if rare.length > 0}<optgroup label={text.rareValues}>
					{@render listed(rare)}
				</optgroup>{/if}
		</select>
	{:else}
		<input
			{id}
			type="text"
			inputmode={takes.kind === 'heuristic' ? 'text' : 'decimal'}
			spellcheck="false"
			autocapitalize="off"
			name={option}
			value={given}
			placeholder={own ? text.inherit(fallback) : fallback}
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
