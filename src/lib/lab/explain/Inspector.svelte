<script lang="ts">
	import { HEURISTIC_NAMES } from '../../heuristics/index.ts';
	import { pathTo } from '../../trace/relatives.ts';
	import { computed } from '../state/computed.svelte.ts';
	import { getLab } from '../state/context.ts';
	import { describeNode } from '../state/describe.ts';
	import type { Run } from '../state/run.svelte.ts';
	import NodeHistory from './NodeHistory.svelte';
	import NodeList from './NodeList.svelte';
	import TileCosts from './TileCosts.svelte';
	import Twin from './Twin.svelte';

	const MOST_PATH_ROWS = 6;

	const lab = getLab();
	const { inspection } = lab;
	const text = $derived(lab.text.explain.node);
	const selection = $derived(inspection.selection);

	// Choosing an ancestor in the list keeps the whole path there, to walk up and down.
	let last: { run: Run; path: Int32Array } | undefined;
	const path = computed(
		lab.scheduler,
		() => selection?.run,
		(run) => pathThrough(run, selection?.node ?? 0)
	);
	function* pathThrough(run: Run, node: number) {
		if (last?.run !== run || last.path[run.trace.nodes.g[node]] !== node)
			last = { run, path: yield* pathTo(run.trace, node) };
		return last.path;
	}
</script>

{#if selection}
	{const { run, node } = $derived(selection)}
	{const { g, move } = $derived(run.trace.nodes)}
	{const { name, board, costs } = $derived(describeNode(run, node, lab.drawnStep(run), lab.text))}
	<div class="stack" data-inspector>
		<div class="row title">
			<p><b>{name}</b> {text.within(lab.names[lab.runs.indexOf(run)])}: {costs.join(', ')}</p>
			<button onclick={() => lab.goToNode(run, node)}>{text.zoom}</button>
		</div>
		<p><NodeHistory {run} {node} /></p>
		<div class="boards">
			{#each HEURISTIC_NAMES as heuristic (heuristic)}
				<TileCosts {board} goal={run.task.goal} {heuristic} />
			{/each}
		</div>
		{#if lab.runs.length > 1}
			<ul aria-label={text.elsewhere}>
				{#each lab.runs as other, index (other)}
					{#if other !== run}<li><b>{lab.names[index]}</b> <Twin run={other} /></li>{/if}
				{/each}
			</ul>
		{/if}
		{#if path.current}
			<div>
				<p class="help">{text.path(g[node])}</p>
				<NodeList
					{run}
					nodes={path.current}
					label={text.path(g[node])}
					selected={node}
					rows={Math.min(path.current.length, MOST_PATH_ROWS)}
					lead={(step) => (g[step] === 0 ? text.start : lab.text.names.move[move[step]])}
				/>
			</div>
		{/if}
	</div>
{:else}
	<p class="help">{text.hint}</p>
{/if}

<style>
	.title {
		flex-wrap: nowrap;
		justify-content: space-between;
	}
	.title button {
		flex: none;
		font-size: 13px;
	}
	.boards {
		display: flex;
		flex-wrap: wrap;
		gap: 10px 14px;
	}
	ul {
		list-style: none;
	}
</style>
