import { max } from 'd3';
import { readPuzzles, type Puzzles } from '../../puzzle/read/puzzles.ts';
import { shuffle } from '../../puzzle/shuffle.ts';
import { planExperiment, type Surroundings } from '../../settings/experiment.ts';
import type { Written } from '../../settings/query.ts';

let last: { text: string; pairs: boolean; list: Puzzles } | undefined;

/** A form is planned again at each change, mostly with the same list. */
function readList(text: string, pairs: boolean) {
	if (last?.text !== text || last.pairs !== pairs)
		last = { text, pairs, list: readPuzzles(text, pairs) };
	return last.list;
}

/** A plan with the checks that can take a second: it reads the list, and sees that the depths exist. */
export function planInFull(given: Written, usualNodes?: Surroundings['usualNodes']) {
	const plan = planExperiment(given, { readList, usualNodes });
	if (plan.starts === 'depth')
		shuffle(plan.goal, { method: 'exact', moves: max(plan.depths) ?? 0, seed: 0 });
	return plan;
}
