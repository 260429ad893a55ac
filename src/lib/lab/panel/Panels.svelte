<script lang="ts">
	import { max } from 'd3';
	import type { LabPlan } from '../../settings/page.ts';
	import { PAGE_NODES } from '../../settings/schema.ts';
	import Unsolvable from '../setup/Unsolvable.svelte';
	import { getLab } from '../state/context.ts';
	import Panel from './Panel.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const { narrow, guest, hopeless } = $derived(lab);

	const nodesAsked = $derived(max(plan.panels, ({ task }) => task.maxNodes) ?? 0);
</script>

<div class="area">
	{#if nodesAsked > Math.max(lab.nodesAllowed, PAGE_NODES)}
		<div class="large row">
			<p>{lab.text.lab.largeLimit(nodesAsked, lab.nodesAllowed)}</p>
			<button onclick={() => lab.allowNodes(nodesAsked)}>
				{lab.text.lab.allowLarge(nodesAsked)}
			</button>
		</div>
	{/if}
	{#if hopeless}
		<div class="hopeless card"><Unsolvable {plan} panel={0} /></div>
	{/if}
	<div
		class={['panels', { narrow, guest, idle: hopeless, unseen: hopeless && !lab.editable }]}
		style:--last-column={((plan.panels.length - 1) % lab.grid.columns) + 1}
	>
		{#each plan.panels as panel, index (index)}
			<Panel {plan} {panel} {index} run={lab.runs[index]} idle={hopeless} />
		{/each}
	</div>
</div>

<style>
	.area {
		display: flex;
		flex: 1;
		flex-direction: column;
		gap: 10px;
		min-width: 0;
	}
	.large {
		justify-content: space-between;
		padding: 6px 12px;
		border-radius: 10px;
		background: var(--notice);
	}
	.hopeless {
		display: grid;
		flex: 1;
		align-content: safe center;
		min-height: 0;
		padding: clamp(12px, 2vw, 28px);
		overflow: auto;
	}
	/* Panels share their rows, so that their trees line up depth for depth. */
	.panels {
		--tree: minmax(0, 1fr);
		display: grid;
		flex: 1;
		grid-template: repeat(var(--rows), auto var(--tree) auto) / repeat(
				var(--columns),
				minmax(0, 1fr)
			);
		gap: 10px;
		min-height: 0;
	}
	.narrow {
		gap: 6px;
	}
	/* Two trees fit on the first screen, between the boards and the timeline. */
	.narrow:where(:not(.guest)) {
		--tree: max(var(--least, 125px), (var(--lab-height) - 172px) / min(var(--rows), 2) - 104px);
	}
	/* Room for a notice with its offers. */
	.narrow:has(:global(.notice button ~ button)) {
		--least: 260px;
	}
	/* The third of three takes the rest of its row. */
	.panels > :global(:last-child) {
		grid-column: var(--last-column) / -1;
	}
	.idle {
		--tree: 0px;
		flex: none;
	}
</style>
