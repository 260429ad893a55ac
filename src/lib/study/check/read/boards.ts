import type { Scan } from '../../../puzzle/read/scan/index.ts';
import { isWord } from '../../../puzzle/read/scan/items.ts';
import { wordsOf } from '../../../puzzle/read/scan/labels.ts';
import type { Brief } from '../../../settings/check.ts';
import type { Graph } from '../graph.ts';
import { isCut, ORDER_WORDS, PATH_WORDS } from './words.ts';

/** A board of the output. */
export interface Listed {
	/** Its number in the graph. */
	id: number;
	/** Its index among the boards that were found; −1 for a start that was not printed. */
	index: number;
	line: number;
	label: string;
	/** All the words since the board before it. */
	heading: string;
}

/** Boards that belong together, from the start onwards. */
export interface Series {
	boards: Listed[];
	/** The same, with each board as often in a row as it was printed. */
	log: Listed[];
	/** A chain of moves with nothing to say that it is a path could be an order too. */
	kind: 'path' | 'order' | 'either';
	/** Its headings speak of expanding. */
	logged: boolean;
}

export function listBoards({ boards, lines }: Scan, ids: number[]): Listed[] {
	return boards.map(({ line, label }, index) => {
		const above = Math.max(boards[index - 1]?.spans.at(-1)?.line ?? 0, line - 6);
		const heading = wordsOf(lines.slice(above, line - 1).flat());
		return { id: ids[index], index, line, label, heading: `${heading} ${label}` };
	});
}

/** The first line after which a fault may be one of reading: a spoilt board, or a part left out. */
export function firstDoubt({ boards, spoilt, lines }: Scan): number {
	if (boards.length === 0) return Infinity;
	const top = boards[0].line;
	const keepsSpaces = boards.some(({ blank, unsure }) => blank === '' && !unsure);
	const unsure = boards.find(({ unsure, line }) => unsure && (!keepsSpaces || line === 1));
	const cut = lines.findIndex(
		(items, index) => index >= top && items.some(isCut) && (isCut(items[0]) || !items.some(isWord))
	);
	return Math.min(
		spoilt.find(
			({ line }) => line >= top - (lines[line - 1].some(isWord) ? 0 : 2 * boards[0].board.rows)
		)?.line ?? Infinity,
		unsure?.line ?? Infinity,
		cut < 0 ? Infinity : cut + 1
	);
}

/** Cuts the boards of an output into solutions and orders of expansion, and drops what is echoed. */
export class Sorter {
	readonly series: Series[] = [];
	/** The first board of each part that is neither. */
	readonly unplaced: Listed[] = [];

	constructor(
		private readonly graph: Graph,
		private readonly start: number,
		private readonly goal: number,
		private readonly reading: Brief['boards']
	) {}

	sort(listed: Listed[], isEcho: (board: Listed) => boolean): this {
		let previous: Listed | undefined;
		for (const whole of this.cut(listed)) {
			const part = whole.filter(
				(board, at) =>
					!(isEcho(board) && at > 0 && !this.graph.adjacent(board.id, whole[at - 1].id))
			);
			this.place(part, previous);
			previous = whole[whole.length - 1];
		}
		return this;
	}

	/** A part ends with the goal, or where a solution follows the log of the search. */
	private cut(listed: Listed[]): Listed[][] {
		const { graph, start, goal } = this;
		const leadsToGoal: boolean[] = new Array(listed.length).fill(false);
		for (let at = listed.length - 1; at >= 0; at--)
			leadsToGoal[at] =
				listed[at].id === goal ||
				(leadsToGoal[at + 1] && graph.adjacent(listed[at].id, listed[at + 1].id));
		const parts: Listed[][] = [];
		listed.forEach((board, at) => {
			const previous = listed[at - 1];
			const isAnnounced =
				at > 1 &&
				PATH_WORDS.test(board.heading) &&
				!PATH_WORDS.test(previous.heading + listed[at - 2].heading);
			const restarts =
				board.id === start &&
				leadsToGoal[at] &&
				at > 0 &&
				!graph.adjacent(previous.id, start) &&
				!(board.label === previous.label && ORDER_WORDS.test(board.label));
			const begins = [start, goal].some((end) => board.id === end || graph.adjacent(board.id, end));
			const isLast =
				board.id === goal && !(listed[at + 1] && graph.adjacent(goal, listed[at + 1].id));
			// In a log of expansions, the goal may be listed as a child some time before it is taken.
			const wasChild = () =>
				!ORDER_WORDS.test(previous.label) &&
				listed
					.slice(Math.max(at - 5, 0), at)
					.some((own) => ORDER_WORDS.test(own.label) && graph.adjacent(own.id, goal)) &&
				listed
					.slice(at, at + 4)
					.some((own) => ORDER_WORDS.test(own.label) || own.label === previous.label) &&
				!PATH_WORDS.test(board.heading) &&
				board.id !== start;
			if (
				at === 0 ||
				(previous.id === goal && !wasChild()) ||
				restarts ||
				(isAnnounced && begins && !isLast)
			)
				parts.push([]);
			parts[parts.length - 1].push(board);
		});
		return parts;
	}

	private place(part: Listed[], previous: Listed | undefined) {
		const { graph, start, goal } = this;
		const isEnd = ({ id }: Listed) => id === start || id === goal;
		const near = (board: Listed, end: number) => board.id === end || graph.adjacent(board.id, end);
		const [first, last] = [part[0], part[part.length - 1]];
		const isOneMove = last.id === goal && graph.adjacent(start, goal);
		if (part.every(isEnd) && !isOneMove) return;

		// Following parents gives a path from the goal backwards.
		const afterGoal = previous?.id === goal && graph.adjacent(first.id, goal);
		const isBackwards =
			first.id !== start &&
			last.id !== goal &&
			near(last, start) &&
			(afterGoal || last.id === start);
		if (isBackwards) part = [...part.toReversed(), ...(afterGoal ? [previous] : [])];
		if (!near(part[0], start)) return void this.unplaced.push(first);
		const log = part[0].id === start ? part : [{ ...part[0], id: start, index: -1 }, ...part];
		const boards = log.filter(({ id }, at) => id !== log[at - 1]?.id);

		const headings = part.slice(0, 3).map(({ heading }) => heading);
		const logged =
			log.slice(Math.min(log.length - 1, 1), 6).some(({ label }) => ORDER_WORDS.test(label)) &&
			!isBackwards;
		const named = isBackwards || headings.some((heading) => PATH_WORDS.test(heading));
		const kind = this.reading ?? this.kindOf(boards, named && !logged);
		if (kind === 'neither') this.unplaced.push(first);
		else this.series.push({ boards, log, kind, logged });
	}

	private kindOf(boards: Listed[], isNamedPath: boolean): Series['kind'] | 'neither' {
		const { graph } = this;
		const seen = new Set<number>();
		let [branches, jumps] = [0, 0];
		boards.forEach(({ id }, at) => {
			const before = boards[at - 1]?.id;
			if (at > 0 && !graph.adjacent(id, before)) {
				if (seen.has(id) || graph.around(id).some((next) => seen.has(next))) branches++;
				else jumps += this.differences(id, before) > 2 ? 1 : 0.01;
			}
			seen.add(id);
		});
		// A sample of a search, such as every hundredth board, is nothing to judge.
		if (jumps >= 2 && jumps > boards.length / 3) return 'neither';
		if (branches > 0) return isNamedPath && jumps > 0 ? 'path' : 'order';
		return isNamedPath ? 'path' : 'either';
	}

	private differences(a: number, b: number): number {
		const cells = this.graph.cellsOf(a);
		return this.graph.cellsOf(b).filter((tile, cell) => tile !== cells[cell]).length;
	}
}
