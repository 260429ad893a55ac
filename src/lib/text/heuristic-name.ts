import { isNamed, type HeuristicName } from '../heuristics/named.ts';
import { excerpt } from './formats.ts';

/** A formula is its own name. */
export const heuristicName = (heuristic: string, names: Record<HeuristicName, string>) =>
	isNamed(heuristic) ? names[heuristic] : excerpt(heuristic, 40);
