import { sort, sum } from 'd3';
import { heuristicFacts } from '../../../heuristics/named.ts';
import type { Board } from '../../../puzzle/board.ts';
import { GOAL_TESTS } from '../../../search/task.ts';
import type { Cause } from '../mistakes.ts';
import type { Theory } from '../theories.ts';
import { causesOf, COUNTINGS, modelsOf, searchAlike, type Model } from './models.ts';
import { Simulator, type Outcome, type Outcomes } from './simulate.ts';

/** What a program printed for one board. */
export interface Observed {
	start: Board;
	count: number | null;
	/** Its solution, as the blank's moves. */
	moves: string | null;
	/** That solution is longer than a shortest one. */
	longer: boolean;
}

/** A model that would have printed all that was observed. */
export interface Suspect {
	model: Model;
	/** A bit for each goal test and counting that fits, at `test * COUNTINGS.length + counting`. */
	ways: number;
}

const ALL_WAYS = 2 ** (GOAL_TESTS.length * COUNTINGS.length) - 1;
/** Expansions that one round of models may take: a few seconds. */
const MOST_WORK = 30e6;
/** Where no count is printed, a search this long is not followed. */
export const UNCOUNTED_LIMIT = 3000;
/** How far past a count one search goes, to see whether any convention could end so soon. */
const SPREAD = 4;

export function firstWay({ ways }: Suspect) {
	const bit = Math.log2(ways & -ways);
	return { test: Math.floor(bit / COUNTINGS.length), counting: bit % COUNTINGS.length };
}

/** With a count to go by, only the length is compared: programs differ in which parent they keep. */
function waysThatFit(outcomes: Outcomes, { count, moves }: Observed): number {
	let ways = 0;
	outcomes.forEach((outcome, test) => {
		if (!outcome || (moves !== null && outcome.moves.length !== moves.length)) return;
		outcome.counts.forEach((own, counting) => {
			if (count === null ? outcome.moves === moves : own === count)
				ways |= 1 << (test * COUNTINGS.length + counting);
		});
	});
	return ways;
}

const comesNear = (early: Outcome | null, { count }: Observed) =>
	count !== null && early?.counts.some((own) => Math.abs(own - count) <= 3);

const limitFor = ({ count }: Observed) => (count === null ? UNCOUNTED_LIMIT : count + 1);

/** Narrows down, run by run, which models a program may be. */
export class Suspects {
	readonly simulator: Simulator;
	readonly observed: Observed[] = [];
	/** Null until some run is small enough to try every model on. */
	left: Suspect[] | null = null;
	/** The runs that every suspect has been held to. */
	private readonly heldTo = new Set<Observed>();
	private readonly tooLarge = new Set<Observed>();

	constructor(
		readonly theories: Theory[],
		readonly goal: Board
	) {
		this.simulator = new Simulator(goal);
	}

	/** Without a count, there is a cause to find only for a solution that is too long, and one run cannot show it. */
	get hasClues() {
		return this.observed.some(
			({ count, longer }) => count !== null || (longer && this.observed.length > 1)
		);
	}

	get settled() {
		return this.left !== null && this.heldTo.size === this.observed.length;
	}

	add(observed: Observed) {
		if (this.observed.some(({ start }) => String(start.cells) === String(observed.start.cells)))
			return;
		this.observed.push(observed);
		if (!this.hasClues) return;
		for (const run of sort(this.observed, ({ longer }) => !longer, limitFor))
			if (!this.heldTo.has(run)) this.holdTo(run);
	}

	/** What a suspect would print, if it ends within `limit` expansions. */
	predict(suspect: Suspect, start: Board, limit: number): { moves: string; count: number } | null {
		const { test, counting } = firstWay(suspect);
		const outcome: Outcome | null = this.simulator.run(suspect.model, start, limit)[test];
		return outcome && { moves: outcome.moves, count: outcome.counts[counting] };
	}

	/** The mistakes that every suspect has. */
	get shared(): Cause[] {
		const [first, ...others] = (this.left ?? []).map(({ model }) => causesOf(model));
		return (first ?? []).filter((cause) => others.every((causes) => causes.includes(cause)));
	}

	private holdTo(run: Observed) {
		const { simulator } = this;
		const limit = limitFor(run);
		if (!this.left && this.tooLarge.has(run)) return;
		const suspects = this.left ?? this.everyModelFor(run);
		if (!suspects) return void this.tooLarge.add(run);
		const stopAt = simulator.work + MOST_WORK;
		const left: Suspect[] = [];
		let farOff: Model | undefined;
		for (const { model, ways } of suspects) {
			if (farOff && searchAlike(model, farOff)) continue;
			const outcomes = simulator.run(model, run.start, limit);
			const fitting = ways & waysThatFit(outcomes, run);
			if (fitting !== 0) left.push({ model, ways: fitting });
			else if (!comesNear(outcomes[1], run)) farOff = model;
			if (simulator.work > stopAt) return void this.tooLarge.add(run);
		}
		this.left = left;
		this.heldTo.add(run);
	}

	/** One search under each theory shows which are far off, and how long the rest would take. */
	private everyModelFor(run: Observed): Suspect[] | null {
		const limit = limitFor(run);
		const families = this.theories.flatMap((theory) => {
			const models = modelsOf(theory).filter(
				(model) =>
					!run.longer || theory.gWeight === 0 || causesOf(model).length > 0 || theory.hWeight > 1
			);
			if (models.length === 0) return [];
			const reach = run.count === null ? limit / 2 : SPREAD * limit + 20;
			const probe = this.simulator.run(models[0], run.start, Math.min(reach, MOST_WORK / 100));
			const expanded = (probe[1] ?? probe[0])?.counts[0];
			const isSteady = theory.gWeight >= theory.hWeight && models.length > 200;
			// Under a consistent heuristic, every convention expands all the nodes below the last f.
			const slack = heuristicFacts(theory.heuristic).consistent ? 1 : 1.5;
			if (
				run.count === null
					? expanded === undefined
					: isSteady && this.simulator.below > slack * limit
			)
				return [];
			return { models, work: models.length * Math.min(limit, expanded ?? limit) };
		});
		if (sum(families, ({ work }) => work) > MOST_WORK) return null;
		return families.flatMap(({ models }) => models.map((model) => ({ model, ways: ALL_WAYS })));
	}
}
