<!-- What a long search is doing, or why it stopped short and what can be done about it. -->
<script lang="ts">
	import X from '@lucide/svelte/icons/x';
	import { MAX_PATTERN_CELLS } from '../../heuristics/pattern-groups.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import type { PanelSpec } from '../../settings/panels.ts';
	import { MOST_NODES } from '../../settings/schema.ts';
	import { getLab } from '../state/context.ts';
	import { describeFailure } from '../state/failure.ts';
	import { withPanelChanged } from '../state/panel-edits.ts';
	import type { Run } from '../state/run.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';

	const RAISE_BY = 4;
	const WEIGHT = 3;
	/** A shorter search would only make the notice flash. */
	const LONG_MS = 300;

	let { plan, index, run }: { plan: LabPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const text = $derived(lab.text.panel);
	const { maxNodes, maxSeconds, algorithm, heuristic, weight, start } = $derived(run.task);
	const result = $derived(run.resultAt(lab.timeline.step));
	let dismissed = $state.raw<Run>();
	const moreNodes = $derived(Math.min(maxNodes * RAISE_BY, MOST_NODES));
	const { generated, ms } = $derived(run.progress);

	const beyondDrawing = $derived(
		run.truncated &&
			lab.timeline.step >= run.lastStep &&
			text.truncated(run.trace.nodeCount, run.lastStep, run.trace.iterationAt(run.lastStep))
	);

	/** Searches that are likelier to finish than this one. */
	const remedies = $derived.by(() => {
		const fresh = { duplicates: undefined, depthLimit: undefined, maxNodes: undefined };
		const offers: [label: string, change: PanelSpec][] = [];
		if (
			start.cells.length <= MAX_PATTERN_CELLS &&
			!(algorithm === 'idastar' && heuristic === 'pdb')
		)
			offers.push([
				text.useStronger,
				{ ...fresh, algorithm: 'idastar', heuristic: 'pdb', weight: undefined }
			]);
		const heavier = algorithm === 'astar' && weight >= WEIGHT ? Math.round(weight * 2) : WEIGHT;
		offers.push([
			text.useWeighted(heavier),
			{ ...fresh, algorithm: 'astar', heuristic: 'linear-conflict', weight: heavier }
		]);
		return offers;
	});

	const change = (patch: PanelSpec) =>
		lab.allowNodes(patch.maxNodes, {
			...withPanelChanged(plan, index, patch),
			step: Infinity
		});
	const openOptions = () => (lab.dialog = { name: 'options', panel: index });
</script>

{#snippet offerRemedies()}
	{#each remedies as [label, patch] (label)}<button onclick={() => change(patch)}>
			{label}
		</button>{/each}
{/snippet}

{#if dismissed === run}
	<!-- The tree is left clear. -->
{:else if run.failure}
	<div class="notice row" role="alert">
		<p>{describeFailure(run.failure, lab.text)}</p>
		{#if typeof run.failure === 'string'}
			<button onclick={() => lab.searches.retry(run)}>{text.retry}</button>
		{:else if lab.editable}
			<button onclick={openOptions}>{lab.text.options.title}</button>
		{/if}
		{#if run.failure === 'stopped' || run.failure === 'memory'}{@render offerRemedies()}{/if}
	</div>
{:else if result?.status === 'unsolvable'}
	<div class="notice row">
		<p>{text.unsolvable}</p>
		<button onclick={() => (lab.dialog = { name: 'unsolvable', panel: index })}>{text.why}</button>
	</div>
{:else if result?.limit}
	<div class="notice row" role="status">
		<p class="closable">
			{text.limit[result.limit](result.limit === 'time' ? maxSeconds : maxNodes)}
		</p>
		{#if result.limit === 'time'}
			<button onclick={() => change({ maxSeconds: maxSeconds * RAISE_BY })}>
				{text.raiseTime(maxSeconds * RAISE_BY)}
			</button>
		{:else if result.limit === 'nodes' && moreNodes > maxNodes}
			<button onclick={() => change({ maxNodes: moreNodes })}>
				{text.raiseNodes(moreNodes)}
			</button>
		{:else if lab.editable}
			<button onclick={openOptions}>{text.changeLimit}</button>
		{/if}
		{#if result.limit !== 'depth'}{@render offerRemedies()}{/if}
		<span class="close">
			<IconButton
				icon={X}
				label={lab.text.lab.close}
				onclick={() => [(dismissed = run), lab.root?.focus()]}
			/>
		</span>
	</div>
{:else if run.preparing !== null && run.preparing > 0}
	<label class="notice row calm" data-preparing>
		{text.preparing(run.preparing)}<progress value={run.preparing}></progress>
	</label>
{:else if !run.result && ms > LONG_MS}
	{const bound = $derived(run.progress && (run.trace.iterations.at(-1)?.bound ?? null))}
	<div class="notice row calm" data-progress>
		<p>{text.working(generated, (1000 * generated) / ms, bound)}</p>
		<button onclick={() => run.stop()}>{text.stop}</button>
		{#if beyondDrawing}<p class="help">{beyondDrawing}</p>{/if}
	</div>
{:else if beyondDrawing}
	<div class="notice row" role="status">
		<p>{beyondDrawing}</p>
	</div>
{/if}

<style>
	.notice {
		position: absolute;
		right: 10px;
		bottom: 28px;
		left: 10px;
		z-index: 1;
		max-height: calc(100% - 28px);
		overflow: auto;
		gap: 4px 6px;
		padding: 6px 10px;
		border-radius: 8px;
		background: var(--notice);
		font-size: 13px;
	}
	.close {
		--button: 24px;
		position: absolute;
		top: 3px;
		right: 3px;
	}
	.row .closable {
		flex-basis: 100%;
		padding-right: 20px;
	}
	.calm {
		justify-content: space-between;
		background: var(--marked);
	}
	p {
		flex: 1 1 220px;
		overflow-wrap: anywhere;
	}
	p.help,
	p:has(~ button ~ button) {
		flex-basis: 100%;
	}
	button {
		min-height: 28px;
	}
</style>
