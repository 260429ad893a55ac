<script lang="ts">
	import { NO_NODE } from '../../search/recorder.ts';
	import type { LabPlan, PanelPlan } from '../../settings/page.ts';
	import { getLab } from '../state/context.ts';
	import { highlightOf, selectedIn } from '../state/queries.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import PanelCaption from './PanelCaption.svelte';
	import PanelFooter from './PanelFooter.svelte';
	import PanelHeader from './PanelHeader.svelte';
	import PanelNotice from './PanelNotice.svelte';
	import Tree from './Tree.svelte';

	interface Props {
		plan: LabPlan;
		panel: PanelPlan;
		index: number;
		run: Run;
		/** No panel has anything to search. */
		idle: boolean;
	}
	let { plan, panel, index, run, idle }: Props = $props();
	const lab = getLab();

	const selected = selectedIn(lab, () => run);
	const highlight = highlightOf(lab, () => run);

	let drawn = $state.raw<{ run: Run; step: number }>();
	const drawnStep = $derived.by(() => {
		if (drawn?.run !== run) return 0;
		// Past the end of its record a tree stands still, and only the counts go on.
		return run.truncated && drawn.step === run.lastStep
			? Math.min(lab.timeline.step, run.expanded)
			: drawn.step;
	});
</script>

<div
	role="group"
	class={[
		'panel card',
		{ focused: lab.inspection.open && lab.runs.length > 1 && lab.inspection.focused === run }
	]}
	aria-label={lab.names[index]}
	data-panel={index}
	data-status={run.failure ? 'error' : (run.result?.status ?? 'searching')}
	data-step={drawnStep}
	data-expanded={run.expanded}
>
	<PanelHeader {plan} {index} {run}>
		{#if !idle}<PanelCaption
				{run}
				selected={selected.current}
				highlighted={highlight.caption}
			/>{/if}
	</PanelHeader>
	<div class="body">
		{#key run}
			{#if run.result?.status !== 'unsolvable'}
				<Tree
					{run}
					{index}
					selected={selected.current ?? NO_NODE}
					highlight={highlight.marks}
					ondrawn={(source, step) => (drawn = { run: source, step })}
				/>
			{/if}
		{/key}
		{#if !idle}<PanelNotice {plan} {index} {run} />{/if}
	</div>
	<PanelFooter {panel} {index} {run} />
</div>

<style>
	.panel {
		display: grid;
		grid-row: span 3;
		grid-template: subgrid / minmax(0, 1fr);
		gap: 0;
	}
	.focused {
		border-color: var(--accent);
	}
	.body {
		position: relative;
		min-height: 0;
	}
</style>
