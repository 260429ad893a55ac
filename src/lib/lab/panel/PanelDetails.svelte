<!-- A panel's menu: all its counts and conventions, and what can be done to it. -->
<script lang="ts">
	import Route from '@lucide/svelte/icons/route';
	import Sliders from '@lucide/svelte/icons/sliders-horizontal';
	import X from '@lucide/svelte/icons/x';
	import { factsOf } from '../../search/algorithms/index.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { conventionsOf } from '../../text/conventions.ts';
	import { PANEL_PARTS } from '../../text/panel-parts.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { withPanelRemoved } from '../state/panel-edits.ts';
	import type { Run } from '../state/run.svelte.ts';
	import { describeSolution } from '../state/verdict.ts';
	import MenuItem from '../ui/MenuItem.svelte';
	import type { TitleFit } from './title-fit.ts';
	import ZoomButtons from './ZoomButtons.svelte';

	let { plan, index, run, fit }: { plan: LabPlan; index: number; run: Run; fit: TitleFit } =
		$props();
	const lab = getLab();
	const frame = getFrame();
	const text = $derived(PANEL_PARTS[lab.language]);
	const { step } = $derived(lab.timeline);
	const result = $derived(run.resultAt(step));
	const solved = $derived(describeSolution(result, run.task, lab.text));

	// No time is among them: a panel's is mostly warming up and recording.
	const counts = $derived.by(() => {
		if (result?.status === 'unsolvable' || run.lastStep < 0) return [text.generated(0, true)];
		if (result) {
			const { generated, maxFrontier, maxDepth } = result;
			return [
				text.generated(generated, true),
				text.maxFrontier(maxFrontier),
				text.maxDepth(maxDepth)
			];
		}
		if (step > run.lastStep) return [text.generated(run.trace.generatedBy(step), !run.truncated)];
		const held = factsOf(run.task.algorithm).keeps === 'path' ? text.onPath : text.onFrontier;
		return [
			text.generated(run.trace.generatedBy(step), true),
			held(run.trace.steps.frontier[step])
		];
	});

	function remove() {
		frame.focus();
		lab.edit(withPanelRemoved(plan, index));
	}
</script>

<dl>
	<dt class="help">{text.counts}</dt>
	{#if solved}<dd class="solved">{solved}</dd>{/if}
	{#each counts as count, place (place)}<dd data-count>{count}</dd>{/each}
	<dt class="help">{text.conventions}</dt>
	{#each conventionsOf(plan.panels[index], lab.text) as convention (convention)}
		<dd data-convention>{convention}</dd>
	{/each}
</dl>
{#if result?.length && fit.solution === 'in-menu'}
	<hr />
	<MenuItem icon={Route} label={lab.text.solution.open} onclick={() => (frame.solution = run)} />
{/if}
{#if !frame.roomy && lab.controls !== 'none'}
	<hr />
	<div class="row"><ZoomButtons {run} /></div>
{/if}
{#if lab.editable}
	<hr />
	<MenuItem
		icon={Sliders}
		label={text.options(lab.names[index])}
		onclick={() => (lab.dialog = { name: 'options', panel: index })}
	/>
	{#if lab.runs.length > 1}
		<MenuItem icon={X} label={lab.text.panel.remove(lab.names[index])} onclick={remove} />
	{/if}
{/if}

<style>
	dl {
		padding: 0 0.7em 0.4em;
		overflow-wrap: anywhere;
	}
	dt {
		margin-top: 0.5em;
	}
	.solved {
		color: var(--solution);
		font-weight: 600;
	}
	.row {
		justify-content: space-around;
	}
</style>
