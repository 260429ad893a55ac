import { isNamed, type HeuristicName } from './named.ts';
import { readFormula, type Part } from './read-formula.ts';

export type { Part };

export const partsOf = (heuristic: string): Part[] => readFormula(heuristic).parts;

/** The named heuristics that a name or formula needs. */
export const namesIn = (heuristic: string): HeuristicName[] =>
	isNamed(heuristic) ? [heuristic] : partsOf(heuristic).flatMap(({ name }) => name ?? []);
