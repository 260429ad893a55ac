import type { Heuristic } from '../../heuristics/heuristic.ts';
import { cellOf, moveOf, tileSlideOf } from '../../puzzle/slide.ts';
import type { Counts } from '../search.ts';
import { cells, estimates, frames, hDeltas, slides } from '../structures/dfs-stack.ts';
import { FRAME, G, SLIDE, TURN } from '../structures/dfs-stack.ts';
import { gainIn, largerSum, shiftKeys } from '../structures/group-keys.ts';
import { firstTurn } from '../structures/legal-moves.ts';
import { WATCHED } from './deepening-recorder.ts';

export const BETWEEN_ITERATIONS = -1;

/** How a child's h is found: by `afterMove`, by `hDeltas`, by those and tile groups, or by groups alone. */
export const ASKED = 0;
export const SUMMED = 1;
export const GROUPS_ADDED = 2;
export const LARGER_VIEW = 3;

/** Where a depth-first pass stands, apart from what is on the stack. */
export interface Descent {
	readonly counts: Counts;
	readonly heuristic: Heuristic;
	readonly estimating: number;
	readonly weight: number;
	/** The part of the stack's board that is in use. */
	readonly board: Uint8Array;
	readonly goalCells: Uint8Array;
	readonly goalBlank: number;
	readonly testsChildren: boolean;
	readonly costsTile: boolean;
	/** The most f that is let in. */
	readonly bound: number;
	/** Nodes at this depth are tested and not expanded. */
	readonly floor: number;
	/** The least f over the bound in this iteration, or the next depth to go to. */
	nextBound: number;
	depth: number;
}

/** For a move to the goal’s blank. All of it runs at the first cell, so none is left out when it is compiled. */
const leadsToGoal = ({ goalCells }: Descent, from: number, to: number) => {
	let cell = goalCells.length;
	while (--cell >= 0 && (cell === from || cell === to || cells[cell] === goalCells[cell]));
	return cell < 0;
};

/**
 * Makes the slide `first`, and searches on until `budget` expansions or the iteration run out, or
 * the next slide is watched. True once the goal is found.
 */
export function descend(descent: Descent, first: number, budget: number): boolean {
	const { board, floor, goalBlank, counts } = descent;
	// The comparisons and conversions let these stay in registers.
	const estimating = descent.estimating | 0;
	const testsChildren = descent.testsChildren === true;
	const costsTile = descent.costsTile === true;
	const size = board.length | 0;
	const bound = +descent.bound;
	const weight = +descent.weight;
	const hPerF = 1 / weight;
	let nextBound = +descent.nextBound;
	let depth = descent.depth | 0;
	let maxDepth = counts.maxDepth | 0;
	let blank = cellOf(frames[depth * FRAME + SLIDE]);
	let turn = frames[depth * FRAME + TURN];
	let h = estimates[depth];
	let expanded = 0;
	let generated = 0;
	let solved = false;
	for (let slide = first | 0; ; slide = slides[turn++]) {
		if (slide < 0) {
			if (slide === WATCHED) {
				turn--;
				break;
			}
			// No move is left here, so back up to the parent.
			if (--depth === BETWEEN_ITERATIONS) break;
			const before = cellOf(frames[depth * FRAME + SLIDE]);
			if (estimating >= GROUPS_ADDED)
				shiftKeys(tileSlideOf(frames[(depth + 1) * FRAME + SLIDE], cells[before], size), -1);
			cells[blank] = cells[before];
			cells[(blank = before)] = 0;
			turn = frames[depth * FRAME + TURN];
			h = estimates[depth];
			continue;
		}
		const from = cellOf(slide);
		const tile = cells[from];
		const tileSlide = tileSlideOf(slide, tile, size);
		const childDepth = depth + 1;
		const childG = costsTile ? (frames[depth * FRAME + G] + tile) | 0 : childDepth;
		let childH;
		if (estimating === SUMMED) childH = h + hDeltas[tileSlide];
		else if (estimating === GROUPS_ADDED)
			childH = h + hDeltas[tileSlide] + (gainIn(0, tileSlide) + gainIn(1, tileSlide));
		else if (estimating === LARGER_VIEW)
			childH = largerSum(depth, gainIn(0, tileSlide), gainIn(1, tileSlide));
		else childH = +descent.heuristic.afterMove(h, depth, tile, from, blank, board);
		generated++;
		if (childDepth > maxDepth) maxDepth = childDepth;
		// This is f > bound, with the arithmetic on the side that is known first.
		if (
			childH > (bound - childG) * hPerF &&
			!(testsChildren && from === goalBlank && leadsToGoal(descent, from, blank))
		) {
			const f = childG + weight * childH;
			nextBound = f < nextBound ? f : nextBound;
			continue;
		}
		frames[childDepth * FRAME + SLIDE] = slide;
		if (from === goalBlank && leadsToGoal(descent, from, blank)) {
			depth = childDepth;
			solved = true;
			break;
		}
		if (childDepth >= floor) continue;
		// Go down to the child.
		if (estimating >= GROUPS_ADDED) shiftKeys(tileSlide, 1);
		cells[blank] = tile;
		cells[(blank = from)] = 0;
		frames[depth * FRAME + TURN] = turn;
		frames[childDepth * FRAME + G] = childG;
		estimates[(depth = childDepth)] = h = childH;
		turn = firstTurn(from, moveOf(slide));
		if (++expanded === budget) break;
	}
	if (depth !== BETWEEN_ITERATIONS) frames[depth * FRAME + TURN] = turn;
	descent.depth = depth;
	descent.nextBound = nextBound;
	counts.expanded += expanded;
	counts.generated += generated;
	counts.maxDepth = maxDepth;
	return solved;
}
