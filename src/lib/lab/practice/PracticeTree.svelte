<!-- The tree so far, without the colours and marks that would give the next step away. -->
<script lang="ts">
	import { linkVertical, range } from 'd3';
	import { NO_NODE } from '../../search/recorder.ts';
	import { pathTo } from '../../trace/relatives.ts';
	import { finish } from '../../puzzle/job.ts';
	import { tidy } from '../../tree/tidy.ts';
	import { getLab } from '../state/context.ts';
	import type { Exercise } from '../../study/exercise.ts';
	import NodeCard from './NodeCard.svelte';
	import { practiceWords } from './words.ts';

	let { exercise }: { exercise: Exercise } = $props();
	const lab = getLab();
	let room = $state(0);
	const { trace } = $derived(exercise);
	const { depth, parent } = $derived(trace.nodes);
	const size = $derived(
		Math.max(trace.task.start.rows, trace.task.start.cols) * (room > 720 ? 21 : 17)
	);
	const [slot, row] = $derived([size + 34, size + 52]);
	const { x: columns, left, right } = $derived(tidy(parent.subarray(0, exercise.nodeCount)));
	const width = $derived((right - left + 1) * slot);
	const height = $derived((trace.steps.depth[exercise.step] + 1) * row);
	const x = (node: number) => (columns[node] - left + 0.5) * slot;
	const y = (node: number) => (depth[node] + 0.5) * row;
	const solution = $derived(
		exercise.outcome === 'solved' ? finish(pathTo(trace, trace.goal)) : null
	);
	const waiting = $derived(new Set(exercise.frontier));
	let scroller: HTMLElement;

	$effect(() => {
		const node = exercise.asked === NO_NODE ? trace.currentAt(exercise.step) : exercise.asked;
		scroller.scrollTo(x(node) - scroller.clientWidth / 2, y(node) - scroller.clientHeight / 2);
	});
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div
	class="scroller card"
	role="group"
	tabindex="0"
	aria-label={practiceWords(lab).tree}
	bind:this={scroller}
	bind:offsetWidth={room}
>
	<div class="tree" style:width="{width}px" style:height="{height}px">
		<svg {width} {height} aria-hidden="true">
			{#each range(1, exercise.nodeCount) as node (node)}
				<path
					class={{ solution: solution?.includes(node) }}
					d={linkVertical()({
						source: [x(parent[node]), y(parent[node]) + size / 2 + 14],
						target: [x(node), y(node) - size / 2 - 14]
					})}
				/>
			{/each}
		</svg>
		{#each range(exercise.nodeCount) as node (node)}
			<div
				class={[
					'place',
					{
						waiting: waiting.has(node),
						asked: node === exercise.asked,
						solution: solution?.includes(node)
					}
				]}
				style:translate="calc({x(node)}px - 50%) calc({y(node)}px - 50%)"
			>
				<NodeCard {exercise} {node} {size} />
			</div>
		{/each}
	</div>
</div>

<style>
	.scroller {
		overflow: auto;
	}
	.tree {
		position: relative;
		margin: 0 auto;
	}
	path {
		fill: none;
		stroke: var(--muted);
		stroke-width: 1.25;
	}
	path.solution {
		stroke: var(--solution);
		stroke-width: 3;
	}
	.place {
		position: absolute;
		top: 0;
		left: 0;
		padding: 4px 4px 1px;
		border: 1.5px solid var(--line);
		border-radius: 9px;
		background: var(--page);
		transition: translate 0.25s;
	}
	.waiting {
		border: 1.5px dashed var(--muted);
		background: var(--surface);
	}
	.asked {
		border: 2px solid var(--accent);
	}
	.place.solution {
		border: 2px solid var(--solution);
	}
</style>
