<!-- What the student is asked next, and what came of the last answer. -->
<script lang="ts">
	import { tick, untrack, type Snippet } from 'svelte';
	import { word } from '../../puzzle/input-error.ts';
	import { NO_NODE } from '../../search/recorder.ts';
	import { addsGAndH } from '../../search/task.ts';
	import LineConflicts from '../explain/LineConflicts.svelte';
	import TileCosts from '../explain/TileCosts.svelte';
	import { getText } from '../state/context.ts';
	import Estimate from './Estimate.svelte';
	import type { Exercise } from './exercise.svelte.ts';
	import NodeCard from './NodeCard.svelte';

	/** The working is shown after this many wrong answers, so that nobody is stuck. */
	const MISSES_BEFORE_WORKING = 2;

	let { exercise, children }: { exercise: Exercise; children: Snippet } = $props();
	const text = $derived.by(getText());
	const { practice, names } = $derived(text);
	const { trace, feedback, score, outcome } = $derived(exercise);
	const { algorithm, heuristic, goal, tieBreak, moveOrder } = $derived(trace.task);
	const measure = $derived(addsGAndH(algorithm) ? 'f' : algorithm === 'greedy' ? 'h' : 'g');
	const phase = $derived(
		outcome ?? (exercise.asked === NO_NODE ? `pick ${exercise.step}` : 'estimate')
	);
	let question: HTMLElement;

	const remark = $derived.by(() => {
		if (!feedback) return '';
		if (feedback.kind === 'slip') return word(practice.slips, feedback.slip);
		if (feedback.kind === 'estimated')
			return practice.estimated(names.node(feedback.node), names.sum(trace, feedback.node));
		const [picked, next] = [feedback.picked, feedback.next].map(names.node);
		if (algorithm === 'bfs' && feedback.kind !== 'tied')
			return feedback.kind === 'wrong' ? practice.notOldest(picked) : practice.oldest(picked);
		const [f, least] = [trace.f(feedback.picked), trace.f(feedback.next)];
		if (feedback.kind === 'wrong') return practice.notLowest(picked, measure, f, least);
		const rule =
			algorithm === 'bfs' ? text.options.brief.moveOrder(moveOrder) : text.options.values[tieBreak];
		return feedback.kind === 'tied'
			? practice.tied(picked, next, measure, f, rule)
			: practice.picked(picked, measure, f);
	});

	// An answer removes its own controls, so the focus is handed to the next question.
	$effect(() => {
		void phase;
		if (!untrack(() => feedback)) return;
		void tick().then(() =>
			(question.querySelector('input') ?? question).focus({ preventScroll: true })
		);
	});
</script>

<div class="questions card stack">
	<div class="stack" tabindex="-1" bind:this={question}>
		{#if outcome}
			<h2 data-score>{practice.score(score.right, score.asked)}</h2>
			<p>
				{outcome === 'solved'
					? practice.solved(trace.nodes.g[trace.goal], exercise.step)
					: practice.stopped(exercise.step)}
			</p>
			<div class="row">{@render children()}</div>
		{:else if exercise.asked !== NO_NODE}
			<Estimate {exercise} />
		{:else}
			<h2>{practice.pick}</h2>
			<div class="row" data-frontier>
				{#each exercise.frontier as node (node)}
					{const refused = $derived(exercise.refused.includes(node))}
					<button class={{ wrong: refused }} data-node={node} onclick={() => exercise.pick(node)}>
						{#if refused}<span class="cross" role="img" aria-label={practice.wrong}>×</span>{/if}
						<NodeCard {exercise} {node} size={60} />
					</button>
				{/each}
			</div>
		{/if}
	</div>
	<p class={['remark', { said: remark, wrong: exercise.misses > 0 }]} role="status" data-remark>
		{remark}
	</p>
	{#if exercise.asked !== NO_NODE && exercise.misses >= MISSES_BEFORE_WORKING}
		{const board = $derived(exercise.boards.boardOf(exercise.asked))}
		{#if heuristic === 'linear-conflict'}
			<LineConflicts {board} {goal} {heuristic} />
		{:else if heuristic === 'misplaced' || heuristic === 'manhattan'}
			<TileCosts {board} {goal} {heuristic} />
		{/if}
	{/if}
	{#if !outcome && score.asked > 0}<p class="help">
			{practice.soFar(score.right, score.asked)}
		</p>{/if}
</div>

<style>
	.questions {
		padding: 14px 16px;
		overflow-y: auto;
	}
	[tabindex] {
		outline: none;
	}
	h2 {
		font-size: 17px;
	}
	[data-frontier] button {
		position: relative;
		padding: 7px 7px 3px;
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
	.said {
		padding: 8px 10px;
		border-left: 3px solid var(--solution);
		border-radius: 6px;
		background: var(--page);
	}
	.wrong,
	[data-frontier] .wrong {
		border-color: var(--danger);
		background: var(--notice);
	}
</style>
