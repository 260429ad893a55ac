import { formatBoard } from '../puzzle/board.ts';
import type { Job } from '../puzzle/job.ts';
import { MOVE_LETTERS } from '../puzzle/moves.ts';
import { NO_NODE } from '../search/recorder.ts';
import type { Dictionary } from '../text/index.ts';
import { boardCell, type Table } from '../text/tables.ts';
import { BoardCursor } from '../trace/board-cursor.ts';
import { closedList, openList } from '../trace/open-list.ts';
import { stepStory } from '../trace/step-story.ts';
import type { Subject } from './figure.ts';

/** One row per step, as an answer key has it: the node taken, its children, then OPEN and CLOSED. */
export function* stepTable(
	{ trace, step: last }: Subject,
	text: Dictionary,
	heading: string[]
): Job<Table> {
	const boards = new BoardCursor(trace);
	const name = (node: number) => text.names.node(trace.numberOf(node));
	const withF = (node: number) => `${name(node)}(${+trace.f(node).toFixed(2)})`;
	const about = (node: number) => [
		name(node),
		boardCell(boards.boardOf(node)),
		trace.nodes.g[node],
		trace.task.heuristic ? +trace.nodes.h[node].toFixed(4) : '',
		+trace.f(node).toFixed(4)
	];
	const table: Table = [heading];
	for (let step = 0; step <= last; step++) {
		const { node, outcomes, goal } = yield* stepStory(trace, step);
		const children = outcomes.map(({ move, child, twin }) =>
			child === NO_NODE
				? `${MOVE_LETTERS[move]}: ${text.tree.duplicate} ${name(twin)}`
				: `${MOVE_LETTERS[move]}: ${name(child)} ${formatBoard(boards.boardOf(child))} (${text.names.sum(trace, child)})`
		);
		const open = Array.from(yield* openList(trace, step), withF);
		table.push([
			step,
			...about(node),
			children.join('; '),
			open.join(' '),
			Array.from(closedList(trace, step), name).join(' ')
		]);
		if (goal !== NO_NODE) table.push([text.names.status.goal, ...about(goal), '', '', '']);
		yield;
	}
	return table;
}
