<!-- How one heuristic, or one sum over tiles, comes to its value. A table's look-up shows nothing. -->
<script lang="ts">
	import { partsOf } from '../../../heuristics/parts.ts';
	import { workingOf, type Term } from '../../../heuristics/working.ts';
	import type { Board } from '../../../puzzle/board.ts';
	import type { MoveCosts } from '../../../puzzle/move-cost.ts';
	import { explainWords } from '../../../text/explain.ts';
	import { lineName, termClause } from '../../../text/working.ts';
	import { getText } from '../../state/context.ts';
	import { colourOfTerm } from './hue.ts';
	import TileFigure from './TileFigure.svelte';
	import WorkedBoard from './WorkedBoard.svelte';

	interface Props {
		board: Board;
		goal: Board;
		heuristic: string;
		cost?: MoveCosts;
	}
	let { board, goal, heuristic, cost = 'unit' }: Props = $props();
	const text = $derived.by(getText());
	const words = $derived(explainWords(text));
	const [{ name, label, explained }] = $derived(partsOf(heuristic));
	const terms = $derived(workingOf(explained, board, goal, cost));

	function labelOf(term: Term) {
		if (term.kind === 'manhattan') return text.names.shortHeuristic.manhattan;
		return term.kind === 'conflict' ? lineName(term.line, board, words) : String(term.tile || '_');
	}
</script>

{#if terms}
	<TileFigure
		heuristic={label}
		title={name ? text.names.shortHeuristic[name] : label}
		terms={terms.map((term) => ({
			label: labelOf(term),
			adds: term.adds,
			colour: colourOfTerm(term)
		}))}
	>
		<WorkedBoard
			{board}
			{goal}
			{terms}
			label={terms.map((term) => termClause(term, board, words)).join(text.punctuation.comma) ||
				words.working.nothing}
		/>
	</TileFigure>
{/if}
