import type { Term } from '../heuristics/working.ts';
import type { Shape } from '../puzzle/board.ts';
import type { ExplainWords } from './explain.ts';

export const lineName = (line: number, { rows }: Shape, { working }: ExplainWords) =>
	line < rows ? working.row(line) : working.column(line - rows);

/** What one term adds to h, and why. */
export function termClause(term: Term, shape: Shape, words: ExplainWords): string {
	const { working } = words;
	if (term.kind === 'manhattan') return working.manhattan(term.adds);
	if (term.kind === 'conflict')
		return working.conflict(lineName(term.line, shape, words), term.adds);
	return working.term[term.kind](term.tile, term.adds);
}
