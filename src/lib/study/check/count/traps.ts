import { greatest, groups, range, sort } from 'd3';
import type { Board } from '../../../puzzle/board.ts';
import { distancesTo } from '../../../puzzle/distances.ts';
import { finish } from '../../../puzzle/job.ts';
import { MAX_LISTED_CELLS } from '../../../puzzle/limits.ts';
import { isSolvable } from '../../../puzzle/parity.ts';
import { graphFor } from '../graph.ts';
import type { Theory } from '../theories.ts';
import { afterWrap, WRAPS } from '../wrap.ts';
import { causesOf, modelsOf, type Model } from './models.ts';
import { boardAt, candidatesFor, FARTHEST, type Candidate } from './pool.ts';
import { Simulator } from './simulate.ts';

const LIMIT = 1500;
/** Boards are drawn until this many have caught a model, or this much work is spent. */
const [MOST_HITS, MOST_WORK] = [50, 1_200_000];
const MODELS_PER_MISTAKE = 24;
const TRAPS_PER_MISTAKE = 4;

const found = new Map<string, Candidate[]>();

/**
 * Boards on which the usual mistakes give a solution that is too long, or else another h. Each
 * mistake's best comes before any second best.
 */
export function trapsFor(theories: Theory[], goal: Board): Candidate[] {
	const faulty = theories
		.filter(({ aim }) => !aim)
		.flatMap(modelsOf)
		.filter(
			(model) => causesOf(model).length === 1 && !['none', 'parent'].includes(model.duplicates)
		);
	const kinds = groups(faulty, (model) => JSON.stringify([causesOf(model), model.theory, goal]));
	const each = kinds.map(([key, models]) => {
		const traps = found.get(key) ?? [...differing(models, goal), ...catching(models, goal)];
		found.set(key, traps);
		return traps;
	});
	return range(TRAPS_PER_MISTAKE + 1).flatMap((rank) => each.flatMap((traps) => traps[rank] ?? []));
}

/** Conflicts by pairs hardly ever lengthen a solution. This start has another h under them, and its search changes most. */
function differing([model]: Model[], goal: Board): Candidate[] {
	if (model.theory.cause !== 'pairwise-conflict') return [];
	const right = { ...model, theory: { ...model.theory, heuristic: 'linear-conflict' } };
	const [graph, simulator] = [graphFor(goal), new Simulator(goal)];
	const gap = (measure: (own: Model) => number) => Math.abs(measure(model) - measure(right));
	const differs = ({ start }: Candidate) =>
		gap(({ theory }) => graph.estimator(theory.heuristic, goal)(graph.idOf(start.cells))) > 0;
	const best = greatest(
		candidatesFor(goal).filter((own) => own.distance <= FARTHEST && differs(own)),
		({ start }) => gap((own) => simulator.run(own, start, LIMIT)[0]?.counts[0] ?? LIMIT)
	);
	return best ? [best] : [];
}

/** A few boards that between them catch most of the models. About one board in a hundred catches any. */
function catching(all: Model[], goal: Board): Candidate[] {
	const simulator = new Simulator(goal);
	const fails = (model: Model, { start, distance }: Candidate) =>
		(simulator.run(model, start, LIMIT)[0]?.moves.length ?? 0) > distance;
	let loose = range(MODELS_PER_MISTAKE).map(
		(at) => all[Math.floor(((at + 0.37) * all.length) / MODELS_PER_MISTAKE)]
	);
	const hits: Candidate[] = [];
	const pool = candidatesFor(goal).filter(({ distance }) => distance <= FARTHEST);
	const canDraw = goal.cells.length <= MAX_LISTED_CELLS;
	for (
		let seed = 0;
		hits.length < MOST_HITS &&
		simulator.work < MOST_WORK &&
		seed < (canDraw ? 20 : 1) * pool.length;
		seed++
	) {
		const candidate = pool[seed] ?? boardAt(goal, FARTHEST - (seed % 8), seed);
		if (fails(loose[seed % loose.length], candidate)) hits.push(candidate);
	}

	const catches = hits.map((candidate) => ({
		candidate,
		caught: new Set(loose.filter((model) => fails(model, candidate)))
	}));
	const traps: Candidate[] = [];
	while (traps.length < TRAPS_PER_MISTAKE) {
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
