// A search's settings, each in any spelling that the docs allow.
import fc from 'fast-check';
import { duplicateRulesOf, puzzles, boardsOf } from './arbitraries.js';

const inAnyCase = (word) => fc.constantFrom(word, word.toUpperCase(), ` ${word} `);
const grouped = (number, mark) => number.toLocaleString('en').replaceAll(',', mark);
const whole = (number) =>
	fc.constantFrom('', ',', '.', ' ', '_').map((mark) => grouped(number, mark));
const decimal = (number) => fc.constantFrom(String(number), String(number).replace('.', ','));

function board({ cols, cells }) {
	const rows = [0, 1, 2].map((row) => cells.slice(row * cols, (row + 1) * cols));
	return fc.constantFrom(
		cells.join(''),
		cells.join(' '),
		cells.join(','),
		rows.map((row) => row.join('')).join('/'),
		rows.map((row) => row.join(' ').replace('0', '_')).join('\n'),
		JSON.stringify(rows)
	);
}

const SPELL = {
	start: board,
	goal: board,
	weight: decimal,
	maxSeconds: decimal,
	maxNodes: whole,
	sideways: whole,
	restarts: whole,
	beamWidth: whole,
	seed: whole,
	depthLimit: (limit) => (limit === Infinity ? inAnyCase('none') : whole(limit)),
	moveOrder: (order) => fc.constantFrom(order, order.toLowerCase())
};

const oneOf = fc.constantFrom;
const heuristic = oneOf(
	'misplaced',
	'linear-conflict',
	'manhattan+misplaced',
	'max(misplaced, 2*manhattan)',
	'sum(dx*dx+dy*dy)'
);
const seed = oneOf(7, 1_234_567);
const OWN_SETTINGS = {
	astar: {
		heuristic,
		weight: oneOf(0.5, 1, 1.5, 2.25),
		tieBreak: oneOf('low-h', 'fifo', 'lifo', 'low-g', 'board', 'heap', 'java-heap'),
		goalTest: oneOf('expansion', 'generation'),
		duplicates: oneOf(...duplicateRulesOf('astar')),
		depthLimit: oneOf(6, 1000, Infinity),
		cost: oneOf('unit', 'tile')
	},
	dfs: { depthLimit: oneOf(6, 1000, Infinity) },
	'hill-climbing': {
		heuristic,
		seed,
		climb: oneOf('steepest', 'first'),
		sideways: oneOf(0, 3, 1000),
		restarts: oneOf(0, 2)
	},
	beam: { heuristic, beamWidth: oneOf(1, 4, 1000) },
	annealing: { heuristic, seed }
};

/** `meant` holds values, and `written` the same as someone might type them. */
export const spelledSearches = fc
	.tuple(puzzles(14, boardsOf({ rows: 3, cols: 3 })), oneOf('astar', ...Object.keys(OWN_SETTINGS)))
	.chain(([{ start, goal }, algorithm]) =>
		fc.record({
			start: fc.constant(start),
			goal: fc.constant(goal),
			algorithm: fc.constant(algorithm),
			moveOrder: oneOf('UDLR', 'RLDU', 'LURD'),
			maxNodes: oneOf(1500, 12_000),
			maxSeconds: oneOf(30, 45.5),
			...OWN_SETTINGS[algorithm]
		})
	)
	.chain((meant) => {
		const spellings = Object.entries(meant).map(([name, value]) => [
			name,
			(SPELL[name] ?? inAnyCase)(value)
		]);
		return fc
			.record(Object.fromEntries(spellings))
			.map((written) => ({ meant: { ...meant }, written: { ...written } }));
	});
