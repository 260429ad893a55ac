<!-- Asks for one node's h and f. -->
<script lang="ts">
	import type { HeuristicName } from '../../heuristics/named.ts';
	import { factsOf } from '../../search/algorithms/index.ts';
	import { estimate, type Answer } from '../../settings/answers.ts';
	import type { Exercise } from '../../study/exercise.ts';
	import { getLab } from '../state/context.ts';
	import BoardView from '../ui/BoardView.svelte';
	import { practiceWords } from './words.ts';

	let { exercise, onanswer }: { exercise: Exercise; onanswer?: (answer: Answer) => void } =
		$props();
	const lab = getLab();
	const { text } = $derived(lab);
	const words = $derived(practiceWords(lab));
	const { trace, asked: node } = $derived(exercise);
	const { goal, algorithm, heuristic, weight } = $derived(trace.task);
	const board = $derived(exercise.boards.boardOf(node));
	const measures = $derived(
		factsOf(algorithm).ranksBy === 'f' ? (['h', 'f'] as const) : (['h'] as const)
	);
	/** Each node starts with empty boxes. */
	let typed = $derived.by(() => (void node, { h: '', f: '', unread: false }));

	function onsubmit(event: SubmitEvent) {
		event.preventDefault();
		const [h, ...rest] = measures.map((measure) => estimate.read(typed[measure]));
		typed = { ...typed, unread: h === undefined || rest.includes(undefined) };
		if (h !== undefined && !typed.unread) onanswer?.({ h, f: rest[0] });
	}
</script>

<form class="stack" data-estimate={node} {onsubmit}>
	<h2>
		{node === 0
			? words.estimateStart(text.names.node(node), measures.length > 1)
			: words.estimateChild(
					text.names.node(node),
					text.names.node(trace.nodes.parent[node]),
					measures.length > 1
				)}
	</h2>
	<p class="help">
		{[
			text.panel.meaningOfH[heuristic as HeuristicName],
			measures.length > 1 && words.reminder(weight === 1 ? 'h' : `${text.exactly(weight)}·h`)
		]
			.filter(Boolean)
			.join(text.punctuation.semicolon)}{text.punctuation.stop}
	</p>
	<div class="row boards">
		<figure>
			<figcaption class="help">{text.names.node(node)}</figcaption>
			<BoardView {board} size={108} label={text.names.node(node)} />
		</figure>
		<figure>
			<figcaption class="help">{text.setup.goal}</figcaption>
			<BoardView board={goal} size={108} label={text.setup.goal} />
		</figure>
	</div>
	{#if onanswer}<div class="row">
			{#each measures as measure (measure)}
				<label class="row">
					<b>{measure} =</b>
					<input
						type="text"
						inputmode="decimal"
						autocomplete="off"
						name={measure}
						bind:value={() => typed[measure], (value) => (typed = { ...typed, [measure]: value })}
					/>
				</label>
			{/each}
			<button class="primary">{words.check}</button>
		</div>{/if}
	{#if typed.unread}<p class="error" role="alert">{words.typeNumbers}</p>{/if}
</form>

<style>
	h2 {
		font-size: 17px;
	}
	.row.boards {
		gap: 8px 24px;
	}
	label.row {
		gap: 5px;
	}
	input {
		width: 3.4em;
		font-size: 16px;
	}
</style>
