<script lang="ts">
	import { NO_NODE } from '../../search/recorder.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { stepCardsFor } from '../state/grid.ts';
	import { highlightOf, selectedIn } from '../state/queries.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import Lazy from '../ui/Lazy.svelte';
	import PanelCaption from './PanelCaption.svelte';
	import PanelHeader from './PanelHeader.svelte';
	import Tree from './Tree.svelte';

	let { plan, index, run }: { plan: LabPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const frame = getFrame();

	const selected = selectedIn(lab, () => run);
	const highlight = highlightOf(lab, () => run);

	let width = $state(0);
	let height = $state(0);
	const cards = $derived(
		stepCardsFor(plan.start, width / frame.fontSize, height / frame.fontSize, {
			shrinks: !frame.presenting,
			// Explain has taken from the tree's height, and tells of the children itself.
			brief: frame.small && frame.explains
		})
	);
	// All panels decide alike, since their trees must be of one size to share a map.
	const hasCards = $derived(
		width > 0 &&
			!frame.solution &&
			lab.runs.some((run) => run.lastStep >= 0 && !lab.map.cardsFit(run, width, height))
	);

	let drawn = $state.raw<{ run: Run; step: number }>();
	const drawnStep = $derived.by(() => {
		if (drawn?.run !== run) return 0;
		// Past the end of its record a tree stands still, and only the counts go on.
		return run.truncated && drawn.step === run.lastStep
			? Math.min(lab.timeline.step, run.expanded)
			: drawn.step;
	});
	const cutShort = $derived(
		run.failure || run.truncated || (run.result && run.result.status !== 'solved')
	);
	const explained = $derived(
		frame.explains && !frame.alone && lab.runs.length > 1 && lab.inspection.focused === run
	);
</script>

<div
	role="group"
	class={['panel', { explained }]}
	hidden={frame.alone && frame.alone !== run}
	aria-label={lab.names[index]}
	data-panel={index}
	data-status={run.failure ? 'error' : (run.result?.status ?? 'searching')}
	data-step={drawnStep}
	data-expanded={run.expanded}
>
	<div class="head">
		<PanelHeader {plan} {index} {run} />
		{#if !lab.hopeless}
			<PanelCaption
				panel={plan.panels[index]}
				{run}
				selected={selected.current}
				highlighted={highlight.caption}
			/>
		{/if}
	</div>
	<div
		class={['stage', cards.place]}
		bind:clientWidth={width}
		bind:clientHeight={height}
		data-stage
	>
		{#key run}
			{#if run.result?.status !== 'unsolvable'}
				<div class="tree">
					<Tree
						{run}
						{index}
						selected={selected.current ?? NO_NODE}
						highlight={highlight.marks}
						ondrawn={(source, step) => (drawn = { run: source, step })}
					/>
				</div>
				{#if hasCards}<div class="cards" style:flex-basis="{cards.room}em">
						<Lazy load={() => import('./StepCards.svelte')} props={{ run, ...cards }} />
					</div>{/if}
			{/if}
		{/key}
	</div>
	<div>
		{#if cutShort && !lab.hopeless}<Lazy
				load={() => import('./PanelNotice.svelte')}
				props={{ plan, index, run }}
			/>{/if}
	</div>
</div>

<style>
	.panel:not([hidden]) {
		display: grid;
		grid-row: span 3;
		grid-template: subgrid / minmax(0, 1fr);
		gap: 0;
		margin-bottom: var(--gap);
		border-radius: 0.8em;
		/* Shows in forced colours, which take the background away. */
		outline: 1px solid transparent;
		outline-offset: -1px;
		background: var(--surface);
	}
	.panel.explained {
		outline-color: var(--muted);
	}
	.head {
		padding: 0 0.3em 0 0.75em;
	}
	.stage {
		display: flex;
		contain: size;
	}
	.below {
		flex-direction: column;
	}
	.cards {
		display: flex;
		flex: none;
		justify-content: center;
		min-width: 0;
		min-height: 0;
		contain: strict;
		/* A layer of its own, or it is painted again in every frame of the tree. */
		will-change: transform;
	}
	.tree {
		position: relative;
		flex: 1;
		min-width: 0;
	}
</style>
