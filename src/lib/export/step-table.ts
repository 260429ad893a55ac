import { formatBoard } from '../puzzle/board.ts';
import type { Job } from '../puzzle/job.ts';
import { MOVE_LETTERS } from '../puzzle/moves.ts';
import { NO_NODE } from '../search/recorder.ts';
import { names as english } from '../text/en/names.ts';
import type { Dictionary } from '../text/index.ts';
import type { ShareWords } from '../text/share.ts';
import { listHeadings, tellStep, type ToldChild, type ToldStep } from '../text/step.ts';
import { boardCell, type Table } from '../text/tables.ts';
import { BoardCursor } from '../trace/board-cursor.ts';
import { closedList, openList } from '../trace/open-list.ts';
import { BACKWARD } from '../trace/trace.ts';
import type { Subject } from './figure.ts';

type Cell = Table[number][number];
/** A row is about a node: one that a step expanded, or one at which the search ended. */
interface Row {
	label: Cell;
	node: number;
	told: ToldStep;
	lists?: { open: Int32Array; closed: Int32Array };
}
type Column = [heading: string, cell: (row: Row) => Cell];

export const rounded = (value: number) => +value.toFixed(4);

const childCell = ({ move, name, board, sum, fate, outcome }: ToldChild) =>
	[
		`${MOVE_LETTERS[move]}:`,
		name,
		formatBoard(board),
		sum && `(${sum})`,
		fate !== 'added' && outcome
	]
		.filter(Boolean)
		.join(' ');

/** One row per step, as an answer key has it: the node taken, its children, then the two lists. */
export function* stepTable(
	{ trace, step: last }: Subject,
	dictionary: Dictionary,
	{ table: words }: ShareWords
): Job<Table> {
	// A spreadsheet needs one decimal sign throughout.
	const text = { ...dictionary, names: { ...dictionary.names, sum: english.sum } };
	const boards = new BoardCursor(trace);
	const { g, h, side } = trace.nodes;
	const { keeps, ranksBy } = trace.facts;
	const headings = listHeadings(trace.task, text);
	const name = (node: number) => text.names.node(trace.numberOf(node));
	const withF = (node: number) => `${name(node)}(${+trace.f(node).toFixed(2)})`;
	const ofStep = (cell: (told: ToldStep) => string) => (row: Row) =>
		row.lists ? cell(row.told) : '';
	const only = (wanted: boolean, ...columns: Column[]) => (wanted ? columns : []);
	const deepens = keeps === 'path';

	const columns: Column[] = [
		[words.step, ({ label }) => label],
		...only(
			deepens,
			[words.iteration, ({ told }) => (told.facts.iteration?.index ?? 0) + 1],
			[
				ranksBy === 'f' ? words.bound : words.depthLimit,
				({ told }) => rounded(told.facts.iteration?.bound ?? 0)
			]
		),
		...only(trace.roots(0).length > 1, [
			words.side,
			({ node }) => (side[node] === BACKWARD ? words.fromGoal : words.fromStart)
		]),
		[deepens ? words.nodeAnew : words.node, ({ node }) => name(node)],
		[words.board, ({ node }) => boardCell(boards.boardOf(node))],
		['g', ({ node }) => g[node]],
		['h', ({ node }) => (trace.task.heuristic ? rounded(h[node]) : '')],
		['f', ({ node }) => rounded(trace.f(node))],
		[words.children, ofStep(({ children }) => children.map(childCell).join('; '))],
		...only(deepens, [
			words.afterwards,
			ofStep(({ afterwards }) =>
				afterwards.map((child) => `${child.parentName} ${childCell(child)}`).join('; ')
			)
		]),
		[
			words.list(headings.open, headings.openOrder),
			({ lists }) => Array.from(lists?.open ?? [], withF).join(' ')
		],
		[headings.closed, ({ lists }) => Array.from(lists?.closed ?? [], name).join(' ')]
	];

	const table: Table = [columns.map(([heading]) => heading)];
	const add = (row: Row) => table.push(columns.map(([, cell]) => cell(row)));
	for (let step = 0; step <= last; step++) {
		const told = tellStep(trace, step, text, boards);
		const lists = { open: yield* openList(trace, step), closed: closedList(trace, step) };
		add({ label: step, node: told.facts.node, told, lists });
		const endings: [string, number][] = [
			[trace.met === NO_NODE ? text.names.status.goal : words.met, trace.goal],
			[words.met, trace.met],
			[words.stuck, trace.stuck]
		];
		if (step === trace.lastStep)
			for (const [label, node] of endings) if (node !== NO_NODE) add({ label, node, told });
		yield;
	}
	if (trace.truncated && last === trace.lastStep)
		table.push(columns.map((_, column) => (column === 0 ? text.tree.heldAt(last) : '')));
	return table;
}
