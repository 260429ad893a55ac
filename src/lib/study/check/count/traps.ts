import { greatest, groups, range, sort } from 'd3';
import type { Board } from '../../../puzzle/board.ts';
import { distancesTo } from '../../../puzzle/distances.ts';
import { finish } from '../../../puzzle/job.ts';
import { MAX_LISTED_CELLS } from '../../../puzzle/limits.ts';
import { isSolvable } from '../../../puzzle/parity.ts';
import type { Theory } from '../theories.ts';
import { afterWrap, WRAPS } from '../wrap.ts';
import { causesOf, modelsOf } from './models.ts';
import { candidatesFor, type Candidate } from './pool.ts';
import { Simulator } from './simulate.ts';

const MODELS_PER_MISTAKE = 14;
const LIMIT = 1500;

/** Boards on which the usual mistakes give a solution that is too long, those that catch most first. */
export function trapsFor(theories: Theory[], goal: Board, count: number): Candidate[] {
	const simulator = new Simulator(goal);
	const faulty = theories
		.filter(({ aim }) => !aim)
		.flatMap(modelsOf)
		.filter(
			(model) => causesOf(model).length === 1 && !['none', 'parent'].includes(model.duplicates)
		);
	let loose = groups(faulty, (model) => `${causesOf(model)} ${model.theory.heuristic}`).flatMap(
		([, own]) => {
			// Some mistakes show on most boards, and on the same ones for all conventions.
			const wanted = own[0].theory.hWeight > own[0].theory.gWeight ? 2 : MODELS_PER_MISTAKE;
			return range(wanted).map((at) => own[Math.floor(((at + 0.37) * own.length) / wanted)]);
		}
	);
	const catches = candidatesFor(goal).map((candidate) => ({
		candidate,
		caught: new Set(
			loose.filter(
				(model) =>
					(simulator.run(model, candidate.start, LIMIT)[0]?.moves.length ?? 0) > candidate.distance
			)
		)
	}));
	const traps: Candidate[] = [];
	while (traps.length < count) {
		const best = greatest(
			catches,
			({ candidate, caught }) =>
				loose.filter((model) => caught.has(model)).length - candidate.distance / 100
		);
		if (!best || !loose.some((model) => best.caught.has(model))) break;
		traps.push(best.candidate);
		loose = loose.filter((model) => !best.caught.has(model));
	}
	return traps;
}

/** For each way to slip off the edge, an easy board that the slip would solve in fewer moves. */
export function wrapTraps(goal: Board): Candidate[] {
	if (goal.cells.length > MAX_LISTED_CELLS) return [];
	const distances = finish(distancesTo(goal));
	return WRAPS.flatMap((wrap) => {
		let layer = [goal];
		for (let moves = 1; moves <= 6; moves++) {
			const next = layer.flatMap((board) =>
				[0, 1, 2, 3].map((move) => afterWrap(wrap, board, move))
			);
			layer = [...new Map(next.map((board) => [String(board.cells), board])).values()];
			const shortcuts = layer
				.filter((start) => isSolvable(start, goal))
				.map((start) => ({ start, distance: distances.distanceOf(start.cells) }))
				.filter(({ distance }) => distance > moves + 2);
			if (shortcuts.length > 0) return sort(shortcuts, ({ distance }) => distance).slice(0, 2);
		}
		return [];
	});
}
