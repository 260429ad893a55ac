<script lang="ts">
	import { max } from 'd3';
	import type { LabPlan } from '../../settings/page.ts';
	import { PAGE_NODES } from '../../settings/schema.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import Lazy from '../ui/Lazy.svelte';
	import Panel from './Panel.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const frame = getFrame();
	const { hopeless } = $derived(lab);

	const nodesAsked = $derived(max(plan.panels, ({ task }) => task.maxNodes) ?? 0);
</script>

<div class="area">
	{#if nodesAsked > Math.max(lab.nodesAllowed, PAGE_NODES)}
		<div class="large row">
			<p>{lab.text.lab.largeLimit(nodesAsked, lab.nodesAllowed)}</p>
			<button onclick={() => [frame.focus(), lab.allowNodes(nodesAsked)]}>
				{lab.text.lab.allowLarge(nodesAsked)}
			</button>
		</div>
	{/if}
	{#if hopeless}
		<div class="hopeless card">
			<Lazy load={() => import('../setup/Unsolvable.svelte')} props={{ plan, panel: 0 }} />
		</div>
	{/if}
	<div
		class={['panels', { idle: hopeless, unseen: hopeless && !lab.editable }]}
		style:--columns={frame.grid.columns}
		style:--rows={frame.grid.rows}
	>
		{#each plan.panels.keys() as index (index)}
			<Panel {plan} {index} run={lab.runs[index]} />
		{/each}
	</div>
</div>

<style>
	.area {
		display: flex;
		flex: 1;
		flex-direction: column;
		gap: var(--gap);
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
		padding: clamp(12px, 2vw, 28px);
	}
	/* Panels share their rows, so that their trees are of one size and line up depth for depth. */
	.panels {
		--tree: minmax(8em, 1fr);
		display: grid;
		flex: 1;
		grid-template: repeat(var(--rows), auto var(--tree) auto) / repeat(
				var(--columns),
				minmax(0, 1fr)
			);
		column-gap: var(--gap);
		margin-bottom: calc(-1 * var(--gap));
	}
	.idle {
		--tree: 0.6em;
		flex: none;
	}
</style>
