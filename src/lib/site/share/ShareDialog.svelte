<script lang="ts">
	import { untrack } from 'svelte';
	import { getLab } from '../../lab/state/context.ts';
	import Choice from '../../lab/ui/Choice.svelte';
	import Dialog from '../../lab/ui/Dialog.svelte';
	import type { LabPlan } from '../../settings/page.ts';
	import { SHARE_WORDS } from '../../text/share.ts';
	import { getSite } from '../context.ts';
	import type { Choices } from './choices.svelte.ts';
	import Embedding from './Embedding.svelte';
	import Exports from './Exports.svelte';

	const given: { plan: LabPlan; choices: Choices } = $props();
	const choices = untrack(() => given.choices);
	const lab = getLab();
	const site = getSite();
	const words = $derived(SHARE_WORDS[lab.language]);
	const searches = $derived(given.plan.mode === 'practice' ? null : given.plan);
	const tab = $derived(searches ? choices.tab : 'embed');

	$effect.pre(() => {
		const panel = lab.dialog?.name === 'share' ? lab.dialog.solution : undefined;
		if (panel !== undefined) [choices.tab, choices.panel] = ['solution', panel];
	});
</script>

<Dialog title={site.words.shareButton} wide={tab === 'embed' && choices.way !== 'link'} high>
	<div class="stack">
		{#if searches}
			<div class="tabs">
				<Choice label={words.what} options={Object.entries(words.tabs)} bind:value={choices.tab} />
			</div>
		{/if}
		{#if searches && tab !== 'embed'}
			<Exports plan={searches} {tab} {choices} {words} />
		{:else}
			<Embedding plan={given.plan} {choices} {words} />
		{/if}
	</div>
</Dialog>

<style>
	/* In the middle they stay under the pointer as the dialog changes its width. */
	.tabs {
		display: flex;
		justify-content: center;
	}
</style>
