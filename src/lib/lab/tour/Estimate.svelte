<!-- Asks for a board's h, with the goal beside it. -->
<script lang="ts">
	import { between } from '../../settings/values.ts';
	import type { TourWords } from '../../text/tour.ts';
	import type { HQuestion } from '../../tour/question.ts';
	import { getText } from '../state/context.ts';
	import BoardView from '../ui/BoardView.svelte';

	interface Props {
		question: HQuestion;
		answered: boolean;
		words: TourWords['question'];
		/** Of a tile, in pixels. */
		pitch: number;
		ongive: (h: number) => void;
	}
	let { question, answered, words, pitch, ongive }: Props = $props();
	const text = $derived.by(getText());
	const { board, goal, h } = $derived(question);
	const size = $derived(pitch * Math.min(Math.max(board.rows, board.cols), 5));
	let typed = $state('');
	let refused = $state(false);

	function submit(event: SubmitEvent) {
		event.preventDefault();
		if (answered) return;
		const given = between(0, Infinity, false).read(typed);
		refused = given === undefined;
		if (given !== undefined) ongive(given);
	}
</script>

<form onsubmit={submit}>
	<BoardView {board} {size} large label={words.board} />
	<span aria-hidden="true">→</span>
	<BoardView board={goal} {size} large label={words.goal} />
	<div>
		<label class={{ answered }}>
			h =
			<input
				type="text"
				inputmode="decimal"
				autocomplete="off"
				readonly={answered}
				aria-invalid={refused}
				bind:value={() => (answered ? text.number(h) : typed), (value) => (typed = value)}
			/>
		</label>
		<button aria-disabled={answered}>{words.check}</button>
		{#if refused && !answered}<span class="error" role="alert">{words.typeNumber}</span>{/if}
	</div>
</form>

<style>
	form {
		display: flex;
		align-items: center;
		gap: 0.5em;
	}
	div {
		display: grid;
		gap: 0.3em;
		margin-left: 0.3em;
	}
	label {
		white-space: nowrap;
	}
	input {
		width: 3.2em;
		/* A phone zooms in on a field with smaller text. */
		font-size: max(1em, 16px);
	}
	.answered input {
		border-color: var(--solution);
		color: var(--solution);
		font-weight: 650;
	}
	[aria-disabled='true'] {
		background: var(--surface);
		opacity: 0.5;
		cursor: default;
	}
</style>
