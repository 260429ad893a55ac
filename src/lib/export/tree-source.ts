// A tree as plain cards, for the languages that lay it out themselves.
import { range } from 'd3';
import type { Board } from '../puzzle/board.ts';
import type { Job } from '../puzzle/job.ts';
import { MOVE_LETTERS } from '../puzzle/moves.ts';
import { NO_NODE } from '../search/recorder.ts';
import { iterationLine } from '../text/iteration-line.ts';
import { tellStep, type Told } from '../text/step.ts';
import { BoardCursor } from '../trace/board-cursor.ts';
import { pathTo } from '../trace/relatives.ts';
import { BACKWARD, EXPANDED, GOAL, STATUSES } from '../trace/trace.ts';
import type { Subject } from './figure.ts';
import type { ExportStyle } from './formats.ts';

export type Kind = (typeof STATUSES)[number] | 'discarded';

/** The border of each kind of card, in words that Graphviz and TikZ share. */
export const BORDERS = {
	expanded: 'solid',
	goal: 'solid',
	waiting: 'dashed',
	replaced: 'dotted',
	cut: 'dotted',
	dropped: 'dotted',
	skipped: 'dotted',
	discarded: 'dotted'
} as const satisfies Record<Kind, string>;

export interface Card {
	id: string;
	/** Its name and the step that expanded it, or why the search left it. */
	label: string;
	rows: number[][];
	sum: string;
	/** Null for a discarded child. */
	f: number | null;
	kind: Kind;
	/** The move from its parent, and its cost where moves differ in that. */
	edge: string;
	onSolution: boolean;
	/** Whether its tree grows from the goal. */
	backward: boolean;
	children: Card[];
}

export const rowsOf = ({ rows, cols, cells }: Board) =>
	range(rows).map((row) => Array.from(cells.slice(row * cols, (row + 1) * cols)));

export const cardsUnder = (card: Card): Card[] => {
	const cards = [card];
	for (const { children } of cards) cards.push(...children);
	return cards;
};

/** The trees on screen at a step, told step by step as the screen tells them. */
export function* treeSource(
	subject: Subject,
	{ text, words, discarded }: ExportStyle
): Job<{
	heading: string[];
	roots: Card[];
	/** The two cards that hold the board where the trees meet. */
	meeting: Card[] | null;
}> {
	const { trace, step, title, note } = subject;
	const { names } = text;
	const boards = new BoardCursor(trace);
	const ends = [trace.goal, trace.met].filter(
		(node) => node !== NO_NODE && trace.statusAt(node, step) === GOAL
	);
	const solution = new Set<number>();
	for (const end of ends) for (const node of yield* pathTo(trace, end)) solution.add(node);

	const cards = new Map<number, Card>();
	function nodeCard({ node, name, board, sum }: Omit<Told, 'moved'>, edge = ''): Card {
		const status = trace.statusAt(node, step);
		const kind = STATUSES[status];
		const expansion = status === EXPANDED ? `#${trace.nodes.leftAt[node]}` : '';
		const stuck = node === trace.stuck && step === trace.lastStep ? words.table.stuck : '';
		const card: Card = {
			id: name,
			label: [name, expansion, stuck, BORDERS[kind] === 'dotted' && names.status[kind]]
				.filter(Boolean)
				.join(' '),
			rows: rowsOf(board),
			sum,
			f: trace.f(node),
			kind,
			edge,
			onSolution: solution.has(node),
			backward: trace.nodes.side[node] === BACKWARD,
			children: []
		};
		cards.set(node, card);
		return card;
	}

	const roots = trace.roots(step).map((node) =>
		nodeCard({
			node,
			name: names.node(trace.numberOf(node)),
			board: boards.boardOf(node),
			sum: names.sum(trace, node)
		})
	);
	const firstStep = trace.generatedAt(trace.spanAt(step).root);
	for (const at of range(firstStep, step + 1)) {
		const { facts, children, afterwards } = tellStep(trace, at, text, boards);
		for (const [index, child] of [...children, ...afterwards].entries()) {
			const parent = cards.get(facts.outcomes[index].parent);
			const edge =
				MOVE_LETTERS[child.move] + (trace.task.cost === 'unit' ? '' : ` +${child.moved}`);
			if (child.node !== NO_NODE) parent?.children.push(nodeCard(child, edge));
			else if (discarded)
				parent?.children.push({
					...parent,
					id: `${parent.id}d${parent.children.length}`,
					label: child.outcome,
					rows: rowsOf(child.board),
					sum: '',
					f: null,
					kind: 'discarded',
					edge,
					onSolution: false,
					children: []
				});
		}
		yield;
	}

	const held = trace.truncated && step === trace.lastStep && text.tree.heldAt(step);
	return {
		heading: [title, iterationLine(trace, step, text), held, note, words.sourceKey].filter(
			(line): line is string => Boolean(line)
		),
		roots,
		meeting: ends.length === 2 ? ends.flatMap((node) => cards.get(node) ?? []) : null
	};
}
