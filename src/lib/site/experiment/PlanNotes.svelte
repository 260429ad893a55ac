<!-- What was dropped, guessed or skipped in reading the form. -->
<script lang="ts">
	import { word } from '../../puzzle/input-error.ts';
	import { skippedSettings, type ExperimentPlan } from '../../settings/experiment.ts';
	import { panelNames } from '../../text/conventions.ts';
	import { formWords } from '../../text/forms.ts';
	import { notesIn } from '../../text/problem-words.ts';
	import { getSite } from '../context.ts';
	import { experimentWords } from './words.ts';

	let { plan }: { plan: ExperimentPlan } = $props();
	const site = getSite();
	const words = $derived(experimentWords(site));
	const names = $derived(
		panelNames(
			plan.solvers.map(({ task }) => task),
			site.text,
			true
		)
	);
	const labels: Partial<Record<string, { label: string }>> = $derived(
		formWords(site.text).options.fields
	);
	const notes = $derived([
		...plan.notes.map((note) => word({ ...notesIn(site.text), ...words.listNotes }, note)),
		...skippedSettings(plan).map(([name, solvers]) =>
			words.skipped(
				labels[name]?.label ?? name,
				solvers.map((solver) => names[solver])
			)
		)
	]);
</script>

{#each notes as note, index (index)}<p class="help" data-note>{note}</p>{/each}
