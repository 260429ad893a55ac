<script lang="ts">
	import { partsOf } from '../../../heuristics/parts.ts';
	import { explainWords } from '../../../text/explain.ts';
	import { BACKWARD } from '../../../trace/trace.ts';
	import { pathTo } from '../../../trace/relatives.ts';
	import { computed } from '../../state/computed.svelte.ts';
	import { getLab } from '../../state/context.ts';
	import { describeNode } from '../../state/describe.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import Queue from '../Queue.svelte';
	import PatternGroups from '../working/PatternGroups.svelte';
	import Working from '../working/Working.svelte';
	import NodeHistory from './NodeHistory.svelte';
	import Twin from './Twin.svelte';

	const ALWAYS_SHOWN = ['misplaced', 'manhattan'];

	const lab = getLab();
	const { inspection } = lab;
	const words = $derived(explainWords(lab.text).node);
	const { comma, colon } = $derived(lab.text.punctuation);
	const selection = $derived(inspection.selection);

	const parts = $derived(
		[selection?.run.task.heuristic ?? [], ALWAYS_SHOWN]
			.flat()
			.flatMap(partsOf)
			.filter(({ label }, index, all) => all.findIndex((part) => part.label === label) === index)
	);

	// Choosing an ancestor in the list keeps the whole path there, to walk up and down.
	let last: { run: Run; path: Int32Array } | undefined;
	const path = computed(
		lab.scheduler,
		() => selection?.run,
		(run) => pathThrough(run, selection?.node ?? 0)
	);
	function* pathThrough(run: Run, node: number) {
		if (last?.run !== run || last.path[run.trace.nodes.depth[node]] !== node)
			last = { run, path: yield* pathTo(run.trace, node) };
		return last.path;
	}
</script>

{#if selection}
	{const { run, node } = $derived(selection)}
	{const { depth, move, side } = $derived(run.trace.nodes)}
	{const { name, costs, board } = $derived(describeNode(run, node, lab.drawnStep(run), lab.text))}
	<div class="stack" data-inspector>
		<div class="row title">
			<p>
				<b>{name}</b>
				{words.within(lab.names[lab.runs.indexOf(run)])}{colon}{costs.join(comma)}
			</p>
			<button onclick={() => lab.goToNode(run, node)}>{words.zoom}</button>
		</div>
		<p><NodeHistory {run} {node} /></p>
		<div class="boards" style:--least="{Math.min(board.cols * 32 + 20, 300)}px">
			{#each parts as { label, explained } (label)}
				{#if explained.by === 'groups'}<PatternGroups task={run.task} {board} />
				{:else}<Working {board} goal={run.task.goal} cost={run.task.cost} heuristic={label} />{/if}
			{/each}
		</div>
		{#if lab.runs.length > 1}
			<ul aria-label={words.elsewhere}>
				{#each lab.runs as other, index (other)}
					{#if other !== run}<li><b>{lab.names[index]}</b> <Twin run={other} /></li>{/if}
				{/each}
			</ul>
		{/if}
		{#if path.current}
			<Queue
				{run}
				nodes={path.current}
				title={words.path(side[node] === BACKWARD)}
				note={words.moves(depth[node])}
				lead={(on) => (depth[on] === 0 ? '' : lab.text.names.move[move[on]])}
			/>
		{/if}
	</div>
{:else}
	<p class="help">{words.hint}</p>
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
		grid-template-columns: repeat(auto-fill, minmax(min(var(--least), 100%), 1fr));
		gap: 10px 14px;
	}
	ul {
		list-style: none;
	}
</style>
