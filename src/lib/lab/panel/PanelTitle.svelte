<script lang="ts">
	import type { LabPlan } from '../../settings/page.ts';
	import { heuristicName } from '../../text/heuristic-name.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import Lazy from '../ui/Lazy.svelte';

	/** The widths of a panel, in ems, that hold a heuristic's full name, and any name beside the algorithm's. */
	const [EDITABLE_IN_FULL, IN_FULL, BOTH] = [29, 24, 16];

	let { plan, index, run }: { plan: LabPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const frame = getFrame();
	const editable = $derived(frame.editing);
	const brief = $derived(frame.grid.panelWidth < (editable ? EDITABLE_IN_FULL : IN_FULL));
	const title = $derived.by(() => {
		if (frame.grid.panelWidth < BOTH || lab.host.names?.()[index]) return lab.names[index];
		const { algorithm, heuristic } = run.task;
		const { names } = lab.text;
		const guide =
			heuristic && heuristicName(heuristic, brief ? names.shortHeuristic : names.heuristic);
		return names.algorithm[algorithm] + (guide ? ` · ${guide}` : '');
	});
</script>

{#snippet fixed()}<span {title}>{title}</span>{/snippet}

<div class={['name', { editable, compact: frame.small }]}>
	{#if editable}
		<Lazy
			load={() => import('./PanelPickers.svelte')}
			props={{ plan, index, run, brief }}
			children={fixed}
		/>
	{:else}
		{@render fixed()}
	{/if}
</div>

<style>
	.name {
		display: flex;
		min-width: 0;
		font-size: 1.15em;
		font-weight: 650;
		letter-spacing: -0.01em;
	}
	.compact {
		font-size: 1em;
	}
	.editable {
		margin-left: -5px;
	}
	.editable > :global(:first-child) {
		flex-shrink: 0.2;
	}
	span {
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
</style>
