import { MAX_ESTIMATE, type Expression } from './expression.ts';
import { reachOf, type Terms } from './tile-sum.ts';

/** Arithmetic on such terms is exact, so doing it tile by tile gives the very same h. */
const areExact = (terms: Terms) =>
	terms.every((term) => Number.isInteger(term * 1024)) && reachOf(terms) <= MAX_ESTIMATE;

const dominates = (a: Terms, b: Terms) => a.every((term, at) => term >= b[at]);

/**
 * The terms of a formula that is itself a sum over tiles, such as `2*manhattan + misplaced` or
 * `max(manhattan, misplaced)`, and can never be out of range. `parts` has null for other heuristics.
 */
export function asTileSum(
	formula: Expression,
	parts: (Terms | null)[],
	size: number
): Terms | null {
	function termsOf(expression: Expression): Terms | null {
		if (expression.kind === 'call') return null;
		if (expression.kind === 'variable') return parts[expression.index];
		// The blank, wherever it is, carries a constant.
		if (expression.kind === 'number')
			return new Float64Array(size * size).fill(expression.value, 0, size);
		const { kind, left, right } = expression;
		const [a, b] = [termsOf(left), termsOf(right)];
		if (!a || !b) return null;
		if (kind === 'max' || kind === 'min') {
			const [larger, smaller] = dominates(a, b) ? [a, b] : [b, a];
			return dominates(larger, smaller) ? (kind === 'max' ? larger : smaller) : null;
		}
		let terms = null;
		if (kind === '+') terms = a.map((term, at) => term + b[at]);
		else if (kind === '-') terms = a.map((term, at) => term - b[at]);
		else if (right.kind === 'number')
			terms = a.map((term) => (kind === '*' ? term * right.value : term / right.value));
		else if (left.kind === 'number' && kind === '*') terms = b.map((term) => left.value * term);
		return terms && areExact(terms) ? terms : null;
	}
	const terms = termsOf(formula);
	return terms?.every((term) => term >= 0) && reachOf(terms) <= MAX_ESTIMATE ? terms : null;
}
