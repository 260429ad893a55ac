import { fitsGoal } from '../../heuristics/named.ts';
import type { Board } from '../../puzzle/board.ts';
import { moveCost } from '../../puzzle/move-cost.ts';
import { movesOf, NO_MOVE, Replay } from '../../puzzle/moves.ts';
import { Evaluation } from '../../search/evaluation.ts';
import { solver } from '../../worker/solver.ts';
import type { Run } from '../state/run.svelte.ts';

/** One board of a solution. */
export interface SolutionRow {
	/** The number of moves made. */
	place: number;
	board: Board;
	/** The tile that slid here, and the blank's move: 0 and NO_MOVE at the start. */
	moved: number;
	move: number;
	g: number;
	h: number | null;
	f: number;
	left: number;
}

/** A run's solution. It needs no nodes, which a search past the drawing limit has not kept. */
export async function loadSolution({ task, result }: Run) {
	const letters = result?.moves ?? '';
	const moves = movesOf(letters);
	const evaluation = new Evaluation(task);
	const along = (heuristic: string) => solver.valuesAlong(task, letters, heuristic);
	// What is left of an optimal solution is optimal. Otherwise only a small puzzle can be looked up.
	const looksUp = !result?.optimal && task.cost === 'unit' && fitsGoal('perfect', task.goal);
	const [estimates, distances] = await Promise.all([
		task.heuristic === null ? null : along(task.heuristic),
		looksUp ? along('perfect') : null
	]);

	return {
		length: moves.length,
		/** Whether `left` is the least from that board, and not just what this solution still takes. */
		exact: looksUp || result?.optimal === true,
		rows(from = 0, to = moves.length + 1): SolutionRow[] {
			const replay = new Replay(task.start);
			const rows: SolutionRow[] = [];
			for (let place = 0, g = 0; place < Math.min(to, moves.length + 1); place++) {
				const move = place === 0 ? NO_MOVE : moves[place - 1];
				const moved = place === 0 ? 0 : replay.slide(move);
				if (place > 0) g += moveCost(task.cost, moved);
				if (place < from) continue;
				const h = estimates?.[place] ?? null;
				const left = distances?.[place] ?? (result?.cost ?? 0) - g;
				rows.push({
					place,
					board: replay.board,
					moved,
					move,
					g,
					h,
					f: evaluation.f(g, h ?? 0),
					left
				});
			}
			return rows;
		}
	};
}

export type Solution = Awaited<ReturnType<typeof loadSolution>>;
