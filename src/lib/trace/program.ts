import { factsOf, takes, type Loop } from '../search/algorithms/index.ts';
import type { DuplicateRule, Task } from '../search/task.ts';

/** The lines of each loop's pseudocode. A dot is one level of indentation. */
const LOOPS = {
	'best-first': [
		'open',
		'while-open',
		'.take',
		'.test',
		'.skip-closed',
		'.skip-limit',
		'.close',
		'.children',
		'..discard',
		'..evaluate',
		'..replace',
		'..test-child',
		'..add'
	],
	deepening: [
		'first-bound',
		'repeat',
		'.visit-start',
		'.next-bound',
		'visit',
		'.over-bound',
		'.test',
		'.return-at-limit',
		'.children',
		'..discard',
		'..evaluate',
		'..test-child',
		'..visit-child'
	],
	bidirectional: [
		'two-layers',
		'in-turns',
		'.each-in-layer',
		'..skip-limit',
		'..children',
		'...discard',
		'...meet',
		'...add-to-layer'
	],
	beam: [
		'layer',
		'while-layer',
		'.each-in-layer',
		'..test',
		'..skip-limit',
		'..children',
		'...discard',
		'...evaluate',
		'...test-child',
		'...add-to-layer',
		'.narrow',
		'stuck'
	],
	climbing: [
		'node',
		'until-goal',
		'.skip-limit',
		'.children',
		'..discard',
		'..evaluate',
		'..first',
		'.steepest',
		'.sideways',
		'.restart',
		'.else-stuck'
	],
	annealing: [
		'node',
		'cool',
		'.skip-limit',
		'.random-child',
		'.evaluate',
		'.no-worse',
		'.risk',
		'cooled'
	]
} as const satisfies Record<Loop, string[]>;

type Unindented<Line> = Line extends `.${infer Rest}` ? Unindented<Rest> : Line;
export type LineName = Unindented<(typeof LOOPS)[Loop][number]>;

/** Which children a rule discards, and whether it skips a node whose board was expanded. */
export const DUPLICATE_TESTS: Record<
	DuplicateRule,
	{ discards: 'cheapest' | 'first' | 'closed' | 'path' | 'parent' | null; skips?: true }
> = {
	cheapest: { discards: 'cheapest' },
	first: { discards: 'first' },
	closed: { discards: 'closed', skips: true },
	'closed-children': { discards: 'closed' },
	'closed-taken': { discards: null, skips: true },
	path: { discards: 'path' },
	parent: { discards: 'parent' },
	none: { discards: null }
};

/** The lines that a search runs under its settings. */
export function programOf(task: Task): { name: LineName; indent: number }[] {
	const { loop, picks } = factsOf(task.algorithm);
	const { discards, skips = false } = DUPLICATE_TESTS[task.duplicates];
	const early = task.goalTest === 'generation' && takes(task.algorithm, 'goalTest');
	const limited = task.depthLimit !== Infinity;
	const present: Partial<Record<LineName, boolean>> = {
		test: !early,
		'test-child': early,
		'skip-closed': skips,
		'skip-limit': limited,
		'return-at-limit': limited || picks === 'within-depth',
		'over-bound': picks === 'within-bound',
		discard: discards !== null,
		replace: discards === 'cheapest',
		evaluate: task.heuristic !== null,
		first: task.climb === 'first',
		steepest: task.climb === 'steepest',
		sideways: task.sideways > 0,
		restart: task.restarts > 0
	};
	return LOOPS[loop]
		.map((line) => {
			const indent = line.lastIndexOf('.') + 1;
			return { name: line.slice(indent) as LineName, indent };
		})
		.filter(({ name }) => present[name] ?? true);
}
