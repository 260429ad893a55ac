import type { TileTerm } from './tile-terms.ts';

/** Beyond this, g + h would begin to lose g. */
export const MAX_ESTIMATE = 1e12;

export const isEstimate = (value: number) => value > -1e-9 && value <= MAX_ESTIMATE;

/** Arithmetic over numbered variables. */
export type Expression =
	| { kind: 'number'; value: number }
	| { kind: 'variable'; index: number }
	| { kind: 'call'; name: 'sqrt' | 'abs'; argument: Expression }
	| { kind: Operation; left: Expression; right: Expression };

/** Works an expression out from the values of its variables, which begin at `first`. */
export type Compute = (values: ArrayLike<number>, first: number) => number;
type Combine = (left: Compute, right: Compute) => Compute;

// A function of its own for each, so that the compiler can tell them apart.
const OPERATIONS = {
	'+': (left, right) => (values, first) => left(values, first) + right(values, first),
	'-': (left, right) => (values, first) => left(values, first) - right(values, first),
	'*': (left, right) => (values, first) => left(values, first) * right(values, first),
	'/': (left, right) => (values, first) => left(values, first) / right(values, first),
	max: (left, right) => (values, first) => Math.max(left(values, first), right(values, first)),
	min: (left, right) => (values, first) => Math.min(left(values, first), right(values, first))
} satisfies Record<string, Combine>;

export type Operation = keyof typeof OPERATIONS;

export function compile(expression: Expression): Compute {
	if (expression.kind === 'number') {
		const { value } = expression;
		return () => value;
	}
	if (expression.kind === 'variable') {
		const { index } = expression;
		return (values, first) => values[first + index];
	}
	if (expression.kind === 'call') {
		const [apply, argument] = [Math[expression.name], compile(expression.argument)];
		return (values, first) => apply(argument(values, first));
	}
	return OPERATIONS[expression.kind](compile(expression.left), compile(expression.right));
}

/** What is inside a `sum(…)`, whose variables are dx, dy and tile. */
export function compileTerm(expression: Expression): TileTerm {
	const compute = compile(expression);
	return (dx, dy, tile) => (tile === 0 ? 0 : compute([dx, dy, tile], 0));
}
