import { least } from 'd3';
import type { Answer } from './choose-moves.ts';
import type { Graph } from './graph.ts';
import type { Output } from './output.ts';
import { playBoards, solves, type Puzzle } from './play.ts';
import type { Series } from './read/boards.ts';
import type { Unread } from './unread.ts';

export interface FoundAnswer {
	answer?: Answer;
	/** The boards of the answer, if they could as well be an order of expansion. */
	chain?: Series;
	unread?: Unread;
}

/** Of all that may be the solution, takes whatever solves the puzzle, or else what is plainly meant to. */
export function findAnswer(
	output: Output,
	{ series, log }: { series: Series[]; log?: Series },
	graph: Graph,
	puzzle: Puzzle & { optimum: number | null }
): FoundAnswer {
	const paths = series
		.filter(({ kind }) => kind !== 'order')
		.map((own) => ({
			own,
			played: playBoards(
				puzzle,
				own.boards.slice(1).map(({ id }) => graph.boardOf(id))
			),
			spans: output.spansOf(own.boards)
		}));
	const mayBeOrder = (own: Series) => own === log || (!log && own.kind === 'either');

	const written = output.movesFor(puzzle.start).solving(puzzle);
	const solved = least(
		paths.filter(({ played }) => solves(played, puzzle.goal)),
		({ played, own }) => played.length + (own === log ? 0.5 : 0)
	);
	if (written && (!solved || solved.own === log || written.played.length < solved.played.length))
		return { answer: written };
	if (solved) {
		const isSure = solved.played.length === puzzle.optimum || !mayBeOrder(solved.own);
		return { answer: solved, chain: isSure ? undefined : solved.own };
	}

	const path = paths.find(({ own }) => own.kind === 'path') ?? paths.find(({ own }) => own !== log);
	if (!path) return failingMoves(output, puzzle, log);
	const partial = !path.played.illegal && partOf(path, output);
	if (partial) return partial;
	const { illegal, moves } = path.played;
	const failsAt = illegal ? path.own.boards[moves.length + 1].line : Infinity;
	if (output.isInDoubt(failsAt)) return { unread: { code: 'spoilt', line: output.doubt } };
	return { answer: path, chain: !illegal && mayBeOrder(path.own) ? path.own : undefined };
}

/** A program may print only some of a long solution. One more than its moves may be a count of its boards. */
function partOf({ played: { length } }: Answer, { claimed }: Output): FoundAnswer | undefined {
	if (claimed && claimed.value > length + 1)
		return { unread: { code: 'partial', length, claimed: claimed.value } };
}

function failingMoves(output: Output, puzzle: Puzzle, log?: Series): FoundAnswer {
	const { answer, stray } = output.movesFor(puzzle.start).failing(puzzle);
	const partial = answer && partOf(answer, output);
	if (partial) return partial;
	if (log) {
		// A log may name the move that led to each of its boards.
		const isInLog =
			answer &&
			answer.spans.length > 1 &&
			answer.spans[0].line < log.boards[log.boards.length - 1].line;
		return isInLog ? {} : { answer };
	}
	if (stray) return { unread: { code: 'stray', ...stray } };
	const [spoilt] = output.scan.spoilt;
	return answer || !spoilt || output.count
		? { answer }
		: { unread: { code: 'spoilt', line: spoilt.line } };
}
