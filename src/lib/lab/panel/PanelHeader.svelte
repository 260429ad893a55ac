<script lang="ts">
	import Sliders from '@lucide/svelte/icons/sliders-horizontal';
	import X from '@lucide/svelte/icons/x';
	import type { Snippet } from 'svelte';
	import { HEURISTIC_NAMES, MOST_CELLS } from '../../heuristics/named.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { heuristicName } from '../../text/heuristic-name.ts';
	import { getLab } from '../state/context.ts';
	import { withPanelChanged, withPanelRemoved } from '../state/panel-edits.ts';
	import type { Run } from '../state/run.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';
	import Picker from '../ui/Picker.svelte';

	let {
		plan,
		index,
		run,
		children
	}: { plan: LabPlan; index: number; run: Run; children: Snippet } = $props();
	const lab = getLab();
	const { text, timeline } = $derived(lab);
	const { algorithm, heuristic } = $derived(run.task);
	const step = $derived(Math.min(timeline.step, run.expanded));
	const FORMULA = '…';
	const tooLarge = $derived(
		HEURISTIC_NAMES.filter((name) => run.task.start.cells.length > (MOST_CELLS[name] ?? Infinity))
	);

	/** Comes back after a spell with an algorithm that has none. */
	let lastHeuristic: string | undefined;

	function pick(setting: 'algorithm' | 'heuristic', value: string) {
		lastHeuristic = heuristic ?? lastHeuristic;
		if (value === FORMULA) lab.dialog = { name: 'options', panel: index, formula: true };
		else lab.edit(withPanelChanged(plan, index, { heuristic: lastHeuristic, [setting]: value }));
	}
</script>

{#snippet chooser(setting: 'algorithm' | 'heuristic', value: string, names: Record<string, string>)}
	{#if lab.editable}
		<Picker
			label={text.panel[setting](index)}
			{value}
			options={names}
			disabled={tooLarge}
			onpick={(picked) => pick(setting, picked)}
		/>
	{:else}
		<span class="fixed">{names[value]}</span>
	{/if}
{/snippet}

<div class="header">
	<div class="title">
		{@render chooser('algorithm', algorithm, text.names.algorithm)}
		{#if heuristic}{@render chooser('heuristic', heuristic, {
				...text.names.heuristic,
				[heuristic]: heuristicName(heuristic, text.names.heuristic),
				[FORMULA]: text.names.formula
			})}{/if}
		<p class={['count', { tight: lab.editable && heuristic }]}>
			<b>{text.number(step)}</b> <span>{text.panel.expanded}</span>
		</p>
		{#if lab.editable}
			<IconButton
				icon={Sliders}
				label={text.panel.options(lab.names[index])}
				onclick={() => (lab.dialog = { name: 'options', panel: index })}
			/>
		{/if}
		{#if lab.editable && lab.runs.length > 1}
			<IconButton
				icon={X}
				label={text.panel.remove(lab.names[index])}
				onclick={() => [lab.edit(withPanelRemoved(plan, index)), lab.root?.focus()]}
			/>
		{/if}
	</div>
	<div class="bar">
		<div
			class={{ done: run.resultAt(step)?.status === 'solved' }}
			style:width="{(100 * step) / (timeline.total || 1)}%"
		></div>
	</div>
	{@render children()}
</div>

<style>
	.header {
		--button: 24px;
		container-type: inline-size;
		padding: 6px 12px 0;
	}
	.title {
		display: flex;
		align-items: center;
		gap: 4px;
		min-height: 30px;
		font-size: 16px;
		font-weight: 650;
	}
	.title > :global(:first-child) {
		flex: none;
		margin-left: -5px;
	}
	.fixed {
		padding: 0 5px;
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.count {
		margin: 0 2px 0 auto;
		color: var(--muted);
		font-size: 13px;
		font-weight: 400;
		white-space: nowrap;
	}
	b {
		color: var(--ink);
		font-size: 21px;
	}
	.bar {
		height: 6px;
		margin-top: 2px;
		overflow: hidden;
		border-radius: 3px;
		background: var(--grid);
	}
	.bar div {
		min-width: 2px;
		height: 100%;
		background: var(--ink);
	}
	.bar .done {
		background: var(--solution);
	}
	@container (width < 325px) {
		.tight span {
			display: none;
		}
	}
	@container (width < 430px) {
		.title {
			gap: 0;
			min-height: 26px;
			font-size: 13.5px;
		}
		b {
			font-size: 16px;
		}
		.count {
			font-size: 11.5px;
		}
	}
</style>
