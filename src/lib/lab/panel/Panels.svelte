<script lang="ts">
	import { max } from 'd3';
	import type { LabPlan } from '../../settings/page.ts';
	import Unsolvable from '../setup/Unsolvable.svelte';
	import { getLab } from '../state/context.ts';
	import Panel from './Panel.svelte';

	/** Below this width per panel, four panels go two by two. */
	const LEAST_WIDTH = 330;

	let { plan, wheelZooms }: { plan: LabPlan; wheelZooms: boolean } = $props();
	const lab = getLab();
	const { narrow } = $derived(lab);
	let width = $state(Infinity);
	const count = $derived(lab.runs.length);
	const columns = $derived(
		narrow ? 1 : count > 2 && width / count < LEAST_WIDTH - 50 * (4 - count) ? 2 : count
	);
	const hopeless = $derived(lab.runs.every((run) => run.result?.status === 'unsolvable'));
	const nodesAsked = $derived(max(plan.panels, ({ task }) => task.maxNodes) ?? 0);
</script>

<div class="area" bind:clientWidth={width}>
	{#if nodesAsked > lab.nodesAllowed}
		<div class="large row">
			<p>{lab.text.lab.largeLimit(nodesAsked, lab.nodesAllowed)}</p>
			<button onclick={() => lab.allowNodes(nodesAsked)}>
				{lab.text.lab.allowLarge(nodesAsked)}
			</button>
		</div>
	{/if}
	{#if hopeless}
		<div class="hopeless"><Unsolvable {plan} panel={0} /></div>
	{/if}
	<div
		class={['panels', { narrow, idle: hopeless }]}
		style:--columns={columns}
		style:--rows={Math.ceil(count / columns)}
	>
		{#each plan.panels as panel, index (index)}
			<Panel {plan} {panel} {index} run={lab.runs[index]} idle={hopeless} {wheelZooms} />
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
		flex: 1;
		min-height: 0;
		padding: clamp(12px, 2vw, 28px);
		overflow: auto;
		border: 1px solid var(--line);
		border-radius: 12px;
		background: var(--surface);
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
		/* Two trees fit on the first screen, between the boards and the timeline. */
		--tree: max(125px, (var(--height) - 172px) / min(var(--rows), 2) - 104px);
		gap: 6px;
	}
	.idle {
		--tree: 0px;
		flex: none;
	}
</style>
