<!-- What the program was given and is meant to be. All of it may be left for the check to work out. -->
<script lang="ts">
	import { ALGORITHMS, takes } from '../../search/algorithms/index.ts';
	import type { Written } from '../../settings/query.ts';
	import { SEARCH_SETTINGS } from '../../settings/schema.ts';
	import { formWords } from '../../text/forms.ts';
	import { getSite } from '../context.ts';
	import Field from '../ui/Field.svelte';
	import GoalField from '../ui/GoalField.svelte';
	import { checkVoice } from './words.ts';

	let { settings, onchange }: { settings: Written; onchange: (patch: Written) => void } = $props();
	const site = getSite();
	const { text } = $derived(site);
	const { words, names } = $derived(checkVoice(site));
	const algorithm = $derived(SEARCH_SETTINGS.algorithm.read(settings.algorithm));
	const bound = (name: string) => ({
		value: settings[name],
		onchange: (value?: string) => onchange({ [name]: value })
	});
</script>

<div class="start">
	<Field label={text.setup.start} rows={2} help={words.startHelp} {...bound('start')} />
</div>
<GoalField unset={words.unstated} {...bound('goal')} />
<div class="pair">
	<Field
		label={words.algorithm}
		options={{
			'': words.unstated,
			...Object.fromEntries(ALGORITHMS.map((name) => [name, names.algorithm[name]]))
		}}
		{...bound('algorithm')}
	/>
	{#if !algorithm || takes(algorithm, 'heuristic')}
		<Field
			label={formWords(text).options.fields.heuristic.label}
			options={{ '': words.unstated, ...names.shortHeuristic }}
			{...bound('heuristic')}
		/>
	{/if}
</div>

<style>
	.pair {
		display: grid;
		grid-auto-columns: minmax(0, 1fr);
		grid-auto-flow: column;
		gap: 10px;
	}
</style>
