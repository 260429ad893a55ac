<script lang="ts">
	import type { LabPlan } from '../../settings/page.ts';
	import { heuristicName } from '../../text/heuristic-name.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import Lazy from '../ui/Lazy.svelte';
	import type { TitleFit } from './title-fit.ts';

	/** In a panel of fewer ems, the name that tells it from the others is all that fits. */
	const CROWDED = 16;

	let { plan, index, run, fit }: { plan: LabPlan; index: number; run: Run; fit: TitleFit } =
		$props();
	const lab = getLab();
	const frame = getFrame();
	const editable = $derived(frame.editing);
	const { brief } = $derived(fit);
	const title = $derived.by(() => {
		if (frame.grid.panelWidth < CROWDED || lab.host.names?.()[index]) return lab.names[index];
		const { algorithm, heuristic } = run.task;
		const { names } = lab.text;
		const guide =
			heuristic && heuristicName(heuristic, brief ? names.shortHeuristic : names.heuristic);
		return names.algorithm[algorithm] + (guide ? ` · ${guide}` : '');
	});
</script>

{#snippet fixed()}<span {title}>{title}</span>{/snippet}

<div class={['name', { editable, compact: frame.small || !fit.large }]}>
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
