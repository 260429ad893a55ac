import jsep from 'jsep';
import { InputError } from '../puzzle/input-error.ts';
import { HEURISTIC_NAMES, isNamed, type HeuristicName } from './named.ts';

export const MAX_FORMULA_LENGTH = 500;

export type FormulaProblem =
	| { code: 'formula-too-long'; length: number; limit: number }
	| { code: 'formula-syntax'; formula: string }
	| { code: 'formula-unknown'; part: string }
	| { code: 'formula-value'; formula: string; value: number; board: string | null };

/** Works a formula out from the values of its heuristics, which begin at `first`. */
export type Compute = (values: Float64Array, first: number) => number;

export interface ReadFormula {
	names: HeuristicName[];
	compute: Compute;
}

type Combine = (left: Compute, right: Compute) => Compute;

const OPERATORS = new Map<unknown, Combine>([
	['+', (left, right) => (values, first) => left(values, first) + right(values, first)],
	['-', (left, right) => (values, first) => left(values, first) - right(values, first)],
	['*', (left, right) => (values, first) => left(values, first) * right(values, first)],
	['/', (left, right) => (values, first) => left(values, first) / right(values, first)]
]);
const FUNCTIONS = new Map<unknown, Combine>([
	['max', (left, right) => (values, first) => Math.max(left(values, first), right(values, first))],
	['min', (left, right) => (values, first) => Math.min(left(values, first), right(values, first))]
]);

const HYPHENATED = new RegExp(HEURISTIC_NAMES.filter((name) => name.includes('-')).join('|'), 'g');

function refuse(problem: FormulaProblem): never {
	throw new InputError(problem);
}

/** Turns a formula into functions, node by node from a short list: its text is never run. */
export function readFormula(formula: string): ReadFormula {
	if (formula.length > MAX_FORMULA_LENGTH)
		refuse({ code: 'formula-too-long', length: formula.length, limit: MAX_FORMULA_LENGTH });
	const names: HeuristicName[] = [];
	const malformed = () => refuse({ code: 'formula-syntax', formula });
	const unknown = (part: unknown) => refuse({ code: 'formula-unknown', part: String(part) });

	function compile(expression: jsep.Expression): Compute {
		const node = expression as jsep.CoreExpression;
		switch (node.type) {
			case 'Literal': {
				const { value } = node;
				return typeof value === 'number' ? () => value : unknown(node.raw);
			}
			case 'Identifier': {
				const name = node.name.replaceAll('_', '-');
				if (!isNamed(name)) return FUNCTIONS.has(name) ? malformed() : unknown(node.name);
				const index = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
				return (values, first) => values[first + index];
			}
			case 'UnaryExpression':
			case 'BinaryExpression': {
				const combine = OPERATORS.get(node.operator) ?? unknown(node.operator);
				if (node.type === 'UnaryExpression') return combine(() => 0, compile(node.argument));
				return combine(compile(node.left), compile(node.right));
			}
			case 'CallExpression': {
				const combine = FUNCTIONS.get(node.callee.name) ?? unknown(node.callee.name ?? '(');
				if (node.arguments.length === 0) return malformed();
				return node.arguments.map(compile).reduce(combine);
			}
			default:
				return malformed();
		}
	}

	let tree;
	try {
		// To the parser, a hyphen is a minus.
		tree = jsep(formula.replace(HYPHENATED, (name) => name.replaceAll('-', '_')));
	} catch {
		return malformed();
	}
	return { compute: compile(tree), names };
}
