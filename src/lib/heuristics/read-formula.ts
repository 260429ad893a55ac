import jsep from 'jsep';
import { InputError } from '../puzzle/input-error.ts';
import { compile, isEstimate, type Expression } from './expression.ts';
import { HEURISTIC_NAMES, isNamed, type HeuristicName } from './named.ts';

export const MAX_FORMULA_LENGTH = 500;

export type FormulaProblem =
	| { code: 'formula-too-long'; length: number; limit: number }
	| { code: 'formula-syntax'; formula: string }
	| { code: 'formula-unknown'; part: string }
	| { code: 'formula-value'; formula: string; value: number; board: string | null };

/** A name or a sum over tiles within a formula. Its label is itself a heuristic. */
export type Part = { label: string } & ({ name: HeuristicName } | { name: null; term: Expression });

/** Plain data, so that a worker can be sent it and needs no parser. The expression's variables are the parts. */
export interface ReadFormula {
	text: string;
	parts: Part[];
	expression: Expression;
}

const OPERATORS = ['+', '-', '*', '/'] as const;
const EXTREMES = ['max', 'min'] as const;
const TILE_VARIABLES = ['dx', 'dy', 'tile'];
const TILE_FUNCTIONS = ['sqrt', 'abs'] as const;
const ZERO: Expression = { kind: 'number', value: 0 };

const HYPHENATED = new RegExp(HEURISTIC_NAMES.filter((name) => name.includes('-')).join('|'), 'g');

const among = <Word>(words: readonly Word[], word: unknown) => words.find((one) => one === word);

function refuse(problem: FormulaProblem): never {
	throw new InputError(problem);
}

/** The text of each `sum(…)`, in order. */
function sumsIn(formula: string): string[] {
	return [...formula.matchAll(/\bsum\s*\(/g)].map(({ 0: opening, index }) => {
		let end = index + opening.length;
		for (let open = 1; open > 0 && end < formula.length; end++)
			open += Number(formula[end] === '(') - Number(formula[end] === ')');
		return formula.slice(index, end);
	});
}

/** Reads a name or a formula, node by node from a short list: its text is never run. */
export function readFormula(formula: string): ReadFormula {
	if (formula.length > MAX_FORMULA_LENGTH)
		refuse({ code: 'formula-too-long', length: formula.length, limit: MAX_FORMULA_LENGTH });
	const malformed = () => refuse({ code: 'formula-syntax', formula });
	const unknown = (part: unknown) => refuse({ code: 'formula-unknown', part: String(part) });
	const parts: Part[] = [];
	const sums = sumsIn(formula);
	let commas = 0;

	function variableFor(part: Part): Expression {
		const index = parts.findIndex(({ label }) => label === part.label);
		return { kind: 'variable', index: index < 0 ? parts.push(part) - 1 : index };
	}

	function readName(written: string, inSum: boolean): Expression {
		const name = written.replaceAll('_', '-');
		if (inSum && TILE_VARIABLES.includes(name))
			return { kind: 'variable', index: TILE_VARIABLES.indexOf(name) };
		if (!inSum && isNamed(name)) return variableFor({ label: name, name });
		if (among(EXTREMES, name) || name === 'sum') return malformed();
		return unknown(isNamed(name) ? name : written);
	}

	function readCall({ callee, arguments: given }: jsep.CallExpression, inSum: boolean): Expression {
		const kind = among(EXTREMES, callee.name);
		const ofTile = inSum && among(TILE_FUNCTIONS, callee.name);
		if (!kind && !ofTile && (inSum || callee.name !== 'sum')) unknown(callee.name ?? '(');
		if (given.length === 0 || (!kind && given.length > 1)) malformed();
		commas += given.length - 1;
		const operands = given.map((operand) => read(operand, inSum || !kind));
		if (kind) return operands.reduce((left, right) => ({ kind, left, right }));
		if (ofTile) return { kind: 'call', name: ofTile, argument: operands[0] };
		return variableFor({ label: sums.shift() ?? malformed(), name: null, term: operands[0] });
	}

	function read(parsed: jsep.Expression, inSum: boolean): Expression {
		const node = parsed as jsep.CoreExpression;
		switch (node.type) {
			case 'Literal':
				if (typeof node.value !== 'number') return unknown(node.raw);
				return { kind: 'number', value: node.value };
			case 'Identifier':
				return readName(node.name, inSum);
			case 'UnaryExpression':
			case 'BinaryExpression': {
				const kind = among(OPERATORS, node.operator) ?? unknown(node.operator);
				return node.type === 'UnaryExpression'
					? { kind, left: ZERO, right: read(node.argument, inSum) }
					: { kind, left: read(node.left, inSum), right: read(node.right, inSum) };
			}
			case 'CallExpression':
				return readCall(node, inSum);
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
	const expression = read(tree, false);
	// The parser also takes a space for the comma between two arguments.
	if (commas !== formula.split(',').length - 1) malformed();
	return { text: formula, parts, expression };
}

/** A name, a formula that has been read, or null for none. */
export type ReadHeuristic = HeuristicName | ReadFormula | null;

export const readHeuristic = (heuristic: string | null): ReadHeuristic =>
	heuristic === null || isNamed(heuristic) ? heuristic : readFormula(heuristic);

/** Refuses a formula that is bad whatever the boards. Every named heuristic is 0 at the goal. */
export function checkFormula(formula: string) {
	const { parts, expression } = readFormula(formula);
	if (parts.some(({ name }) => name === null)) return;
	const value = compile(expression)(new Float64Array(parts.length), 0);
	if (!isEstimate(value)) refuse({ code: 'formula-value', formula, value, board: null });
}
