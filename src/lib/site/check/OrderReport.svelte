<script lang="ts">
	import { untrack } from 'svelte';
	import Guest from '../../lab/Guest.svelte';
	import { word } from '../../puzzle/input-error.ts';
	import { NO_NODE } from '../../search/recorder.ts';
	import type { Task } from '../../search/task.ts';
	import { Lab } from '../../lab/state/lab.svelte.ts';
	import type { OrderCheck } from '../../study/check/order.ts';
	import { settingsFor } from '../../text/conventions.ts';
	import { getSite } from '../context.ts';
	import Verdict from '../ui/Verdict.svelte';

	let { task, check }: { task: Task; check: OrderCheck } = $props();
	const site = getSite();
	const words = $derived(site.words.check.order);
	const { fault, script, passesWith } = $derived(check);
	const lab = $derived(
		new Lab(
			{ guest: true, around: () => site.view, script },
			{ ...settingsFor(task), step: script.length }
		)
	);

	// Once the tree has got as far as the fault, the node at fault is shown beside OPEN.
	const run = $derived(lab.runs.find((run) => run.lastStep >= script.length));
	$effect(() => {
		if (!run || !fault) return;
		untrack(() => {
			Object.assign(lab.inspection.sections, { step: false, lists: true });
			lab.inspection.open = !lab.narrow;
			if (fault.node !== NO_NODE)
				lab.inspection.select(run, fault.node, script.length > 30 ? 'close' : 'ring');
		});
	});
</script>

{#if fault}
	<Verdict heading good={false}>
		{words.faultAt(script.length + (fault.code === 'after-goal' ? 2 : 1), fault.line)}
	</Verdict>
	<p>{word(words.faults, fault)}</p>
	{#if passesWith}<Verdict good={null}>
			{words.passesWith(site.words.check.count.duplicates[passesWith])}
		</Verdict>{/if}
{:else}
	<Verdict heading good>{words.sound(script.length)}</Verdict>
	<p>{check.complete ? words.complete : words.incomplete}</p>
	{#if check.listed > script.length}<p>{words.goalListed}</p>{/if}
{/if}
<h3 class="help">{words.tree}</h3>
<div class="frame">
	<Guest {lab} />
</div>

<style>
	.frame {
		height: 620px;
		overflow: hidden;
		border-radius: 12px;
	}
</style>
