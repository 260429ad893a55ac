<script lang="ts">
	import type { LabPlan } from '../../settings/page.ts';
	import { getLab } from '../state/context.ts';
	import Dialog from '../ui/Dialog.svelte';
	import BoardEditor from './BoardEditor.svelte';
	import Options from './Options.svelte';
	import Unsolvable from './Unsolvable.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const { dialog, text } = $derived(lab);
</script>

{#if dialog?.name === 'boards'}
	<Dialog title={text.setup.edit}>
		{#snippet children(close)}<BoardEditor {plan} offer={dialog} {close} />{/snippet}
	</Dialog>
{:else if dialog?.name === 'options'}
	<Dialog title={text.options.title}>
		{#snippet children(close)}<Options {plan} panel={dialog.panel} {close} />{/snippet}
	</Dialog>
{:else if dialog?.name === 'unsolvable'}
	<Dialog title={lab.names[dialog.panel]}>
		{#snippet children(close)}<Unsolvable {plan} panel={dialog.panel} onfixed={close} />{/snippet}
	</Dialog>
{/if}
