<!-- What the student is asked next. -->
<script lang="ts">
	import { NO_NODE } from '../../search/recorder.ts';
	import type { Answer } from '../../settings/answers.ts';
	import type { Exercise } from '../../study/exercise.ts';
	import Working from '../explain/working/Working.svelte';
	import { getLab } from '../state/context.ts';
	import Estimate from './Estimate.svelte';
	import NodeCard from './NodeCard.svelte';
	import { practiceWords } from './words.ts';

	/** The working is shown after this many wrong answers, so that nobody is stuck. */
	const MISSES_BEFORE_WORKING = 2;

	/** Without `onanswer` the question is only shown. */
	let { exercise, onanswer }: { exercise: Exercise; onanswer?: (answer: Answer) => void } =
		$props();
	const lab = getLab();
	const words = $derived(practiceWords(lab));
	const { heuristic, goal } = $derived(exercise.trace.task);
</script>

{#if exercise.asked === NO_NODE}
	<h2>{words.pick}</h2>
	<div class="row" data-frontier>
		{#each exercise.frontier as node (node)}
			{const refused = $derived(exercise.refused.includes(node))}
			<button
				class={{ refused }}
				data-node={node}
				aria-disabled={!onanswer}
				onclick={() => onanswer?.({ node })}
			>
				{#if refused}<span class="cross" role="img" aria-label={words.wrong}>×</span>{/if}
				<NodeCard {exercise} {node} size={60} />
			</button>
		{/each}
	</div>
{:else}
	<Estimate {exercise} {onanswer} />
	{#if heuristic && exercise.misses >= MISSES_BEFORE_WORKING}
		<Working board={exercise.boards.boardOf(exercise.asked)} {goal} {heuristic} />
	{/if}
{/if}

<style>
	h2 {
		font-size: 17px;
	}
	button {
		position: relative;
		padding: 7px 7px 3px;
	}
	.refused {
		border-color: var(--danger);
		background: var(--notice);
	}
	.cross {
		position: absolute;
		z-index: 1;
		top: -6px;
		right: -6px;
		width: 18px;
		border-radius: 50%;
		background: var(--danger);
		color: var(--surface);
		font-weight: 700;
		line-height: 18px;
	}
</style>
