<!-- Asks for one node's h and f. -->
<script lang="ts">
	import type { HeuristicName } from '../../heuristics/named.ts';
	import { addsGAndH } from '../../search/task.ts';
	import { getText } from '../state/context.ts';
	import BoardView from '../ui/BoardView.svelte';
	import type { Exercise } from './exercise.svelte.ts';

	let { exercise }: { exercise: Exercise } = $props();
	const text = $derived.by(getText());
	const { trace, asked: node } = $derived(exercise);
	const { goal, algorithm, heuristic } = $derived(trace.task);
	const board = $derived(exercise.boards.boardOf(node));
	const measures = $derived(addsGAndH(algorithm) ? (['h', 'f'] as const) : (['h'] as const));
	let typed = $state({ h: '', f: '' });
	let unread = $state(false);
	let form: HTMLFormElement;

	function onsubmit(event: SubmitEvent) {
		event.preventDefault();
		const read = (measure: 'h' | 'f') =>
			Number(typed[measure].normalize('NFKC').trim().replace(',', '.') || NaN);
		unread = measures.some((measure) => Number.isNaN(read(measure)));
		if (unread) return;
		exercise.estimate({ h: read('h'), f: read('f') });
		if (exercise.misses > 0) return;
		typed = { h: '', f: '' };
		form.querySelector('input')?.focus();
	}
</script>

<form class="stack" data-estimate={node} {onsubmit} bind:this={form}>
	<h2>
		{node === 0
			? text.practice.estimateStart(text.names.node(node), measures.length > 1)
			: text.practice.estimateChild(
					text.names.node(node),
					text.names.node(trace.nodes.parent[node]),
					measures.length > 1
				)}
	</h2>
	<p class="help">
		{[
			text.panel.meaningOfH[heuristic as HeuristicName],
			measures.length > 1 && text.practice.reminder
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
	<div class="row">
		{#each measures as measure (measure)}
			<label class="row">
				<b>{measure} =</b>
				<input
					type="text"
					inputmode="decimal"
					autocomplete="off"
					name={measure}
					bind:value={typed[measure]}
				/>
			</label>
		{/each}
		<button class="primary">{text.practice.check}</button>
	</div>
	{#if unread}<p class="error" role="alert">{text.practice.typeNumbers}</p>{/if}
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
