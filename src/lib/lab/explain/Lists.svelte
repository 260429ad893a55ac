<script lang="ts">
	import { deepens } from '../../search/task.ts';
	import { closedList, openList } from '../../trace/open-list.ts';
	import { computed } from '../state/computed.svelte.ts';
	import { getLab } from '../state/context.ts';
	import { selectedIn } from '../state/queries.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import NodeList from './NodeList.svelte';

	const ROWS = 8;

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const text = $derived(lab.text.explain.lists);
	const deepening = $derived(deepens(run.task.algorithm));
	const selected = selectedIn(lab, () => run);

	// Both come from one job, so that they always show the same step.
	const lists = computed(
		lab.scheduler,
		() => (run.lastStep >= 0 ? run : null),
		(run) => listsAt(run, lab.drawnStep(run))
	);
	function* listsAt({ trace }: Run, step: number) {
		return { open: yield* openList(trace, step), closed: closedList(trace, step) };
	}
</script>

{#snippet list(name: string, order: string, nodes: Int32Array = new Int32Array(), reversed = false)}
	<div>
		<p><b>{name}</b> <span class="help">{lab.text.number(nodes.length)}, {order}</span></p>
		<NodeList
			{run}
			{nodes}
			{reversed}
			label="{name}, {order}"
			selected={selected.current}
			rows={ROWS}
		/>
	</div>
{/snippet}

<div class="lists">
	{@render list(
		deepening ? text.path : text.open,
		deepening ? text.pathOrder : text.openOrder,
		lists.current?.open
	)}
	{@render list(
		deepening ? text.expanded : text.closed,
		text.closedOrder,
		lists.current?.closed,
		true
	)}
</div>
{#if run.truncated && lab.timeline.step > run.lastStep}
	<p class="help">{lab.text.explain.beyondRecord(run.lastStep)}</p>
{:else if deepening}
	<p class="help">{text.deepening}</p>
{/if}

<style>
	.lists {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(172px, 1fr));
		gap: 8px;
	}
	.lists p {
		margin-bottom: 3px;
		font-size: 13px;
	}
</style>
