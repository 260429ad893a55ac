<!-- The search settings, for all panels or for one. -->
<script lang="ts">
	import { tick, untrack } from 'svelte';
	import { RARE_SETTINGS } from '../../search/task.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { canTake } from '../../settings/to-task.ts';
	import { formWords } from '../../text/forms.ts';
	import { getLab } from '../state/context.ts';
	import Choice from '../ui/Choice.svelte';
	import OptionField, { type Option } from './OptionField.svelte';

	/** All panels get these from the pickers and the board editor. */
	const OWN_ONLY: Option[] = ['heuristic', 'goal'];

	let { plan, panel, close }: { plan: LabPlan; panel: number | null; close: () => void } = $props();
	const lab = getLab();
	const text = $derived(formWords(lab.text).options);
	const scopes = $derived(lab.names.map((name, index): [number | null, string] => [index, name]));

	/** What some panel in scope has a use for, and what was given all the same. */
	const options = $derived(
		(Object.keys(text.fields) as Option[]).filter((option) =>
			panel === null
				? !OWN_ONLY.includes(option) &&
					(option in lab.settings ||
						plan.panels.some(({ task }) => canTake(task.algorithm, option)))
				: canTake(plan.panels[panel].task.algorithm, option)
		)
	);
	const rare = $derived(options.filter((option) => RARE_SETTINGS.includes(option)));
	/** Open from the start if a limit is the likely reason for coming. */
	const showsRare = untrack(
		() =>
			lab.runs.some((run) => run.result?.limit) ||
			[lab.settings, ...plan.panels.map(({ spec }) => spec)].some((given) =>
				rare.some((option) => option in given)
			)
	);

	function focusFormula(form: HTMLFormElement) {
		if (lab.dialog?.name === 'options' && lab.dialog.formula)
			queueMicrotask(() => form.querySelector<HTMLInputElement>('[name=heuristic]')?.focus());
	}

	async function finish(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
		event.preventDefault();
		const form = event.currentTarget;
		// Leaving a field is what applies it.
		event.submitter?.focus();
		await tick();
		const invalid = form.querySelector<HTMLElement>('[aria-invalid=true]');
		if (!invalid) return close();
		invalid.closest('details')?.setAttribute('open', '');
		invalid.focus();
	}
</script>

{#snippet fields(shown: Option[])}
	<div class="fields">
		{#each shown as option (option)}<OptionField {plan} {panel} {option} />{/each}
	</div>
{/snippet}

<form class="stack" onsubmit={finish} {@attach focusFormula}>
	<Choice
		label={text.scope}
		showLabel
		options={[[null, text.allPanels], ...scopes]}
		bind:value={panel}
	/>
	{#key panel}
		{@render fields(options.filter((option) => !rare.includes(option)))}
		<details open={showsRare}>
			<summary>{text.rareOptions}</summary>
			{@render fields(rare)}
		</details>
	{/key}
	<!-- A field left at the press could gain or lose its error, and move this from under the pointer. -->
	<button class="primary" onmousedown={(event) => event.preventDefault()}>{text.done}</button>
</form>

<style>
	summary {
		padding-block: 6px;
		cursor: pointer;
	}
	.fields {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
		gap: 14px 24px;
		margin-top: 4px;
	}
	.primary {
		justify-self: end;
		min-width: 88px;
	}
</style>
