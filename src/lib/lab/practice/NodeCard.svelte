<!-- A node in an exercise. It shows no value that the student has yet to work out. -->
<script lang="ts">
	import { NO_NODE } from '../../search/recorder.ts';
	import { getText } from '../state/context.ts';
	import BoardView from '../ui/BoardView.svelte';
	import type { Exercise } from '../../study/exercise.ts';

	let { exercise, node, size }: { exercise: Exercise; node: number; size: number } = $props();
	const { names } = $derived.by(getText());
	const known = $derived(exercise.asked === NO_NODE || node < exercise.asked);
</script>

<span class="node">
	<BoardView board={exercise.boards.boardOf(node)} {size} label={names.node(node)} />
	<span>
		<span aria-hidden="true">{names.node(node)}</span>
		<b>{known ? names.sum(exercise.trace, node) : '?'}</b>
	</span>
</span>

<style>
	.node {
		display: grid;
		justify-items: center;
		gap: 1px;
		color: var(--muted);
		font-size: 11.5px;
		white-space: nowrap;
	}
	b {
		color: var(--ink);
		font-size: 12.5px;
	}
</style>
