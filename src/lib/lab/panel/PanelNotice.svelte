<!-- Why a panel stopped short, and what can be done about it. -->
<script lang="ts">
	import type { LabPlan } from '../../settings/page.ts';
	import { MOST_NODES } from '../../settings/schema.ts';
	import { getLab } from '../state/context.ts';
	import { withPanelChanged } from '../state/panel-edits.ts';
	import type { Run } from '../state/run.svelte.ts';

	const RAISE_BY = 4;

	let { plan, index, run }: { plan: LabPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const text = $derived(lab.text.panel);
	const { maxNodes, maxSeconds } = $derived(run.task);
	const result = $derived(run.resultAt(lab.timeline.step));
	const moreNodes = $derived(Math.min(maxNodes * RAISE_BY, MOST_NODES));

	function raise(setting: 'maxNodes' | 'maxSeconds', limit: number) {
		if (setting === 'maxNodes') lab.nodesAllowed = Math.max(lab.nodesAllowed, limit);
		lab.edit({ ...withPanelChanged(plan, index, { [setting]: String(limit) }), step: 'end' });
	}
</script>

{#if run.failure}
	<div class="notice row" role="alert">
		<p>{text.failure[run.failure]}</p>
		<button onclick={() => lab.searches.retry(run)}>{text.retry}</button>
	</div>
{:else if result?.status === 'unsolvable'}
	<div class="notice row">
		<p>{text.unsolvable}</p>
		<button onclick={() => (lab.dialog = { name: 'unsolvable', panel: index })}>{text.why}</button>
	</div>
{:else if result?.limit}
	<div class="notice row" role="status">
		<p>{text.limit[result.limit](result.limit === 'time' ? maxSeconds : maxNodes)}</p>
		{#if result.limit === 'time'}
			<button onclick={() => raise('maxSeconds', maxSeconds * RAISE_BY)}>
				{text.raiseTime(maxSeconds * RAISE_BY)}
			</button>
		{:else if result.limit === 'nodes' && moreNodes > maxNodes}
			<button onclick={() => raise('maxNodes', moreNodes)}>{text.raiseNodes(moreNodes)}</button>
		{:else if lab.editable}
			<button onclick={() => (lab.dialog = { name: 'options', panel: index })}>
				{text.changeLimit}
			</button>
		{/if}
	</div>
{:else if run.truncated && lab.timeline.step >= run.lastStep}
	<div class="notice row" role="status">
		<p>{text.truncated(run.trace.nodeCount, run.lastStep, run.trace.iterationAt(run.lastStep))}</p>
	</div>
{/if}

<style>
	.notice {
		position: absolute;
		right: 10px;
		bottom: 28px;
		left: 10px;
		justify-content: space-between;
		gap: 4px 10px;
		padding: 6px 10px;
		border-radius: 8px;
		background: var(--notice);
		font-size: 13px;
	}
	p {
		flex: 1 1 150px;
	}
	button {
		min-height: 28px;
	}
</style>
