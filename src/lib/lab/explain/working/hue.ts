import { schemeTableau10 } from 'd3';
import type { Term } from '../../../heuristics/working.ts';

export const hue = (index: number) => schemeTableau10[index % 9];

/** A tile keeps its colour from board to board. */
export function colourOfTerm(term: Term): string | undefined {
	if (term.kind === 'manhattan') return;
	if (term.kind === 'conflict') return hue(term.line);
	return term.route === 'none' ? 'var(--danger)' : hue(term.tile + 8);
}
