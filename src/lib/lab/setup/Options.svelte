<!-- The search settings, for all panels or for one. -->
<script lang="ts">
	import { tick } from 'svelte';
	import type { LabPlan } from '../../settings/page.ts';
	import { getLab } from '../state/context.ts';
	import Choice from '../ui/Choice.svelte';
	import OptionField, { type Option } from './OptionField.svelte';

	const OPTIONS: Option[] = [
		'moveOrder',
		'tieBreak',
		'goalTest',
		'duplicates',
		'weight',
		'depthLimit',
		'maxNodes',
		'maxSeconds'
	];

	const PANEL_OPTIONS: Option[] = ['heuristic', ...OPTIONS, 'goal'];

	let { plan, panel, close }: { plan: LabPlan; panel: number | null; close: () => void } = $props();
	const lab = getLab();
	const text = $derived(lab.text.options);
	const scopes = $derived(lab.names.map((name, index): [number | null, string] => [index, name]));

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
		if (invalid) invalid.focus();
		else close();
	}
</script>

<form class="stack" onsubmit={finish} {@attach focusFormula}>
	<Choice
		label={text.scope}
		showLabel
		options={[[null, text.allPanels], ...scopes]}
		bind:value={panel}
	/>
	{#key panel}
		<div class="fields">
			{#each panel === null ? OPTIONS : PANEL_OPTIONS as option (option)}
				<OptionField {plan} {panel} {option} />
			{/each}
		</div>
	{/key}
	<!-- A field left at the press could gain or lose its error, and move this from under the pointer. -->
	<button class="primary" onmousedown={(event) => event.preventDefault()}>{text.done}</button>
</form>

<style>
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
