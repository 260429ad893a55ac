import { blankOf, type Board } from '../puzzle/board.ts';
import { afterMoves } from '../puzzle/moves.ts';
import { factsOf } from '../search/algorithms/index.ts';
import { NO_NODE } from '../search/recorder.ts';
import type { Task } from '../search/task.ts';
import type { BoardCursor } from '../trace/board-cursor.ts';
import { KEPT, stepFacts, type Fate, type Outcome } from '../trace/step-facts.ts';
import type { Trace } from '../trace/trace.ts';
import type { Dictionary } from './index.ts';
import { iterationLine } from './iteration-line.ts';

/** A node as a card or a table shows it. */
export interface Told {
	node: number;
	name: string;
	board: Board;
	/** The tile that was moved to make it. */
	moved: number;
	sum: string;
}

/** A discarded child never became a node: it has a board, but no name and no sum. */
export interface ToldChild extends Told {
	move: number;
	parentName: string;
	fate: Fate;
	/** Whether the search may yet go on from it. */
	kept: boolean;
	outcome: string;
}

/** The board that a move gives, whether or not it is kept, and the tile that slid. */
export function boardOfChild({ parent, move }: Outcome, boards: BoardCursor) {
	const before = boards.boardOf(parent);
	const board = afterMoves(before, [move]);
	return { board, moved: board.cells[blankOf(before)] };
}

/** A step in words and boards, for the screen and the exports alike. */
export function tellStep(trace: Trace, step: number, text: Dictionary, boards: BoardCursor) {
	const facts = stepFacts(trace, step);
	const nameOf = (node: number) => (node === NO_NODE ? '' : text.names.node(trace.numberOf(node)));
	const tell = (node: number): Told => ({
		node,
		name: nameOf(node),
		board: boards.boardOf(node),
		moved: trace.nodes.tile[node],
		sum: text.names.sum(trace, node)
	});
	const tellChild = (outcome: Outcome): ToldChild => ({
		...(outcome.child === NO_NODE
			? { node: NO_NODE, name: '', sum: '', ...boardOfChild(outcome, boards) }
			: tell(outcome.child)),
		move: outcome.move,
		parentName: nameOf(outcome.parent),
		fate: outcome.fate,
		kept: KEPT[outcome.fate],
		outcome: text.story.outcome[outcome.fate](nameOf(outcome.twin))
	});
	const isOwn = ({ parent }: Outcome) => parent === facts.node;
	return {
		facts,
		iteration: iterationLine(trace, step, text),
		node: tell(facts.node),
		children: facts.outcomes.filter(isOwn).map(tellChild),
		/** The moves of ancestors, tried after backing up. There can be thousands. */
		get afterwards() {
			return facts.outcomes.filter((outcome) => !isOwn(outcome)).map(tellChild);
		}
	};
}

export type ToldStep = ReturnType<typeof tellStep>;

/** What to call the two lists of a search. */
export const listHeadings = ({ algorithm }: Task, { story }: Dictionary) => ({
	...story.lists[factsOf(algorithm).keeps],
	closedOrder: story.closedOrder
});
