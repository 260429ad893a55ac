<!-- One exercise: the question or the review, beside the tree. The answers live in the lab's settings. -->
<script lang="ts">
	import { tick, untrack, type Snippet } from 'svelte';
	import type { Task } from '../../search/task.ts';
	import type { Answer } from '../../settings/answers.ts';
	import { labQuery } from '../../settings/lab.ts';
	import { answerKey, Exercise } from '../../study/exercise.ts';
	import { getLab } from '../state/context.ts';
	import PracticeTree from './PracticeTree.svelte';
	import Questions from './Questions.svelte';
	import Replay from './Replay.svelte';
	import Review from './Review.svelte';
	import { practiceWords, remarkOn } from './words.ts';

	/** The least width at which the tree stands beside the question. */
	const SIDE_BY_SIDE = 640;

	let { task, children }: { task: Task; children: Snippet } = $props();
	const lab = getLab();
	const words = $derived(practiceWords(lab));
	const key = untrack(() => answerKey(task));
	const whole = $derived(new Exercise(key, lab.settings.answers));
	/** In a replay, the number of answers before the one on show. */
	let replayed = $derived.by((): number | null => (void whole, null));
	const upTo = (count: number) => new Exercise(key, whole.answers.slice(0, count));
	const exercise = $derived(replayed === null ? whole : upTo(replayed));
	const { feedback, misses, score } = $derived(replayed === null ? whole : upTo(replayed + 1));
	const query = $derived(
		labQuery({
			...lab.settings,
			theme: undefined,
			lang: undefined,
			controls: undefined,
			height: undefined
		})
	);
	let width = $state(Infinity);
	let card: HTMLElement;

	/** An answer removes its own controls, so the focus is handed to what comes next. */
	async function refocus() {
		await tick();
		(card.querySelector('input') ?? card).focus({ preventScroll: true });
		if (whole.outcome) card.scrollTo(0, 0);
	}

	function onanswer(answer: Answer) {
		lab.adjust({ answers: [...whole.answers, answer] });
		if (whole.outcome) lab.host.scored?.({ ...whole.score, query });
		if (whole.misses === 0) void refocus();
	}

	/** The second half of a double click would land on the next question. */
	function onclickcapture(event: MouseEvent) {
		if (event.detail < 2 || replayed !== null) return;
		event.preventDefault();
		event.stopPropagation();
	}

	function showReason(remark: HTMLElement) {
		if (feedback && misses > 0 && remark.closest('.slidestar:focus-within'))
			remark.scrollIntoView({ block: 'nearest' });
	}
</script>

<div class={['work', { narrow: width < SIDE_BY_SIDE }]} bind:offsetWidth={width}>
	<div
		class="questions card stack"
		role="presentation"
		tabindex="-1"
		bind:this={card}
		{onclickcapture}
	>
		{#if replayed !== null}
			<Replay
				answers={whole.answers}
				bind:shown={replayed}
				onend={() => [(replayed = null), refocus()]}
			/>
			<Questions {exercise} />
		{:else if exercise.outcome}
			<Review {exercise} {query}>
				{#if whole.answers.length > 0}<button onclick={() => (replayed = 0)}>
						{words.replay}
					</button>{/if}
				<button onclick={() => [lab.edit({ answers: undefined }), refocus()]}>{words.again}</button>
				{@render children()}
			</Review>
		{:else}
			<Questions {exercise} {onanswer} />
			{#if score.asked > 0}<p class="help">{words.soFar(score.right, score.asked)}</p>{/if}
		{/if}
		<p
			class={[
				'remark',
				{ said: feedback, wrong: misses > 0, unseen: exercise.outcome && feedback?.kind !== 'tied' }
			]}
			role="status"
			data-remark
			{@attach showReason}
		>
			{feedback && remarkOn(feedback, key, lab)}
		</p>
	</div>
	<PracticeTree {exercise} />
</div>

<style>
	.work {
		display: grid;
		flex: 1 1 480px;
		grid-template: minmax(0, 1fr) / clamp(300px, 32%, 440px) minmax(0, 1fr);
		gap: 10px;
		min-height: 300px;
	}
	.narrow {
		flex: none;
		grid-template: auto 380px / minmax(0, 1fr);
		margin-bottom: 8px;
	}
	.questions {
		padding: 14px 16px;
		outline: none;
	}
	.work:not(.narrow) .questions {
		overflow-y: auto;
	}
	.said:not(.unseen) {
		padding: 8px 10px;
		border-left: 3px solid var(--solution);
		border-radius: 6px;
		background: var(--page);
	}
	/* However long the frontier or the working, the reason for a wrong answer stays in view. */
	.said.wrong:not(.unseen) {
		position: sticky;
		z-index: 2;
		bottom: 4px;
		border-color: var(--danger);
		background: var(--notice);
	}
</style>
