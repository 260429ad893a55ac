import { compileTerm } from './expression.ts';
import { byTiles, HEURISTICS, isNamed, type Explanation, type HeuristicName } from './named.ts';
import { readFormula } from './read-formula.ts';

export interface Part {
	label: string;
	name: HeuristicName | null;
	explained: Explanation;
}

export const partsOf = (heuristic: string): Part[] =>
	readFormula(heuristic).parts.map((part) => ({
		...part,
		explained: part.name ? HEURISTICS[part.name].explained : byTiles(compileTerm(part.term), 'grid')
	}));

/** The named heuristics that a name or formula needs. */
export const namesIn = (heuristic: string): HeuristicName[] =>
	isNamed(heuristic) ? [heuristic] : readFormula(heuristic).parts.flatMap(({ name }) => name ?? []);
