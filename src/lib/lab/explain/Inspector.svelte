<script lang="ts">
	import { namesIn } from '../../heuristics/index.ts';
	import { pathTo } from '../../trace/relatives.ts';
	import { computed } from '../state/computed.svelte.ts';
	import { getLab } from '../state/context.ts';
	import { describeNode } from '../state/describe.ts';
	import type { Run } from '../state/run.svelte.ts';
	import LineConflicts from './LineConflicts.svelte';
	import NodeHistory from './NodeHistory.svelte';
	import NodeList from './NodeList.svelte';
	import PatternGroups from './PatternGroups.svelte';
	import TileCosts from './TileCosts.svelte';
	import Twin from './Twin.svelte';

	const MOST_PATH_ROWS = 6;

	const lab = getLab();
	const { inspection } = lab;
	const text = $derived(lab.text.explain.node);
	const selection = $derived(inspection.selection);

	const heuristics = $derived(
		new Set([
			...(selection?.run.task.heuristic ? namesIn(selection.run.task.heuristic) : []),
			'misplaced' as const,
			'manhattan' as const
		])
	);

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
	{const board = $derived(run.boards.boardOf(node))}
	{const { name, costs } = $derived(describeNode(run, node, lab.drawnStep(run), lab.text))}
	<div class="stack" data-inspector>
		<div class="row title">
			<p><b>{name}</b> {text.within(lab.names[lab.runs.indexOf(run)])}: {costs.join(', ')}</p>
			<button onclick={() => lab.goToNode(run, node)}>{text.zoom}</button>
		</div>
		<p><NodeHistory {run} {node} /></p>
		<div class="boards" style:--least="{Math.min(board.cols * 36 + 20, 300)}px">
			{#each heuristics as heuristic (heuristic)}
				{#if heuristic === 'pdb'}<PatternGroups {run} {board} />
				{:else if heuristic === 'linear-conflict' || heuristic === 'pairwise-conflict'}<LineConflicts
						{board}
						goal={run.task.goal}
						{heuristic}
					/>
				{:else if heuristic !== 'perfect'}<TileCosts
						{board}
						goal={run.task.goal}
						{heuristic}
					/>{/if}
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
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
		gap: 10px 14px;
	}
	ul {
		list-style: none;
	}
</style>
