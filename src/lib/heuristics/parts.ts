import { HEURISTICS, isNamed, type Explanation, type HeuristicName } from './named.ts';
import { readFormula } from './read-formula.ts';

/** A name or a sum over tiles within a formula. Its label is itself a heuristic. */
export interface Part {
	label: string;
	name: HeuristicName | null;
	explained: Explanation;
}

/** The named heuristics that a name or formula needs. */
export const namesIn = (heuristic: string): HeuristicName[] =>
	isNamed(heuristic) ? [heuristic] : readFormula(heuristic).names;

export const partsOf = (heuristic: string): Part[] =>
	namesIn(heuristic).map((name) => ({ label: name, name, explained: HEURISTICS[name].explained }));
