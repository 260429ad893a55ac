<!-- A standard goal by name, or any other as a board. -->
<script lang="ts">
	import { SEARCH_SETTINGS } from '../../settings/schema.ts';
	import { formWords } from '../../text/forms.ts';
	import { getSite } from '../context.ts';
	import Field from './Field.svelte';

	const CUSTOM = 'custom';

	let {
		value,
		unset,
		onchange
	}: {
		value: string | undefined;
		/** What holds while no goal is chosen, if not the usual goal. */
		unset?: string;
		onchange: (value: string | undefined) => void;
	} = $props();
	const site = getSite();
	const { setup, names } = $derived(site.text);
	let asked = $state(false);
	const custom = $derived(asked || (value !== undefined && !Object.hasOwn(names.goal, value)));

	function pick(goal: string | undefined) {
		asked = goal === CUSTOM;
		onchange(asked ? undefined : goal);
	}
</script>

<div class="stack">
	<Field
		label={setup.goal}
		value={custom ? CUSTOM : value}
		usual={unset ? '' : SEARCH_SETTINGS.goal.byDefault}
		options={{ ...(unset && { '': unset }), ...names.goal, [CUSTOM]: setup.otherSize }}
		onchange={pick}
	/>
	{#if custom}<Field
			label={formWords(site.text).editor.type(setup.goal)}
			{value}
			usual="123/456/780"
			{onchange}
		/>{/if}
</div>
