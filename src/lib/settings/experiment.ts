import { MAX_SIDE, MIN_SIDE, sameShape, type Board, type Shape } from '../puzzle/board.ts';
import { MAX_LISTED_CELLS } from '../puzzle/distances.ts';
import { InputError } from '../puzzle/input-error.ts';
import { readBoardList } from '../puzzle/read/list.ts';
import type { ShuffleProblem } from '../puzzle/shuffle.ts';
import { planPanels, type PanelPlan } from './page.ts';
import { parsePanels } from './panels.ts';
import type { SettingProblem } from './problems.ts';
import { refuseMisspelt, type Written } from './query.ts';
import {
	MOST_NODES,
	readGiven,
	readSettings,
	SEARCH_SETTING_NAMES,
	SEARCH_SETTINGS,
	setting,
	SHUFFLE_SETTINGS
} from './schema.ts';
import { goalFor } from './to-task.ts';
import { asWord, between, oneOf, type Values } from './values.ts';

export const MOST_SOLVERS = 10;
const MOST_RUNS = 2_000_000;
export const CLASSIC_FIVE = 'ids;greedy:misplaced;greedy:manhattan;astar:misplaced;astar:manhattan';
export const START_KINDS = ['walk', 'uniform', 'depth', 'list', 'all'] as const;

const size: Values<Shape> = {
	takes: { kind: 'size' },
	read(given) {
		const [, rows, cols = rows] = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/.exec(asWord(given)) ?? [];
		const fits = (side: string) => Number(side) >= MIN_SIDE && Number(side) <= MAX_SIDE;
		if (fits(rows) && fits(cols)) return { rows: Number(rows), cols: Number(cols) };
	}
};

const depths: Values<number[]> = {
	takes: { kind: 'depths' },
	read(given) {
		const ranges = asWord(given)
			.split(/[,;\s]+/)
			.map((part) => /^(\d\d?)(?:[-–](\d\d?))?$/.exec(part));
		const chosen = new Set<number>();
		for (const range of ranges) {
			const [from, to] = [Number(range?.[1]), Number(range?.[2] ?? range?.[1])];
			if (!(from <= to)) return;
			for (let depth = from; depth <= to; depth++) chosen.add(depth);
		}
		return [...chosen];
	}
};

export const EXPERIMENT_SETTINGS = {
	size: setting(size, null),
	starts: setting(oneOf(START_KINDS), null),
	count: setting(between(1, MOST_RUNS, true), 30),
	moves: setting(between(0, 10_000, true), 30),
	depths: setting(depths, [4, 8, 12, 16, 20]),
	seed: setting(SHUFFLE_SETTINGS.seed, 1)
};

const SHARED = SEARCH_SETTING_NAMES.filter((name) => name !== 'start' && name !== 'algorithm');
export const EXPERIMENT_NAMES = [
	'panels',
	...Object.keys(EXPERIMENT_SETTINGS),
	...SHARED,
	'boards'
];

export interface ExperimentPlan {
	goal: Board;
	/** Their tasks have the goal in place of a start. */
	solvers: PanelPlan[];
	starts: (typeof START_KINDS)[number];
	/** The number of starts. */
	count: number;
	moves: number;
	depths: readonly number[];
	seed: number;
	boards: Board[];
}

/** The kind of starts that holds unless `starts` is given. */
export const impliedStarts = ({ boards, depths }: Written) =>
	boards !== undefined ? 'list' : depths !== undefined ? 'depth' : 'walk';

/** `usualNodes` gives the default of max-nodes by the board's cells. Throws on the first bad setting. */
export function planExperiment(
	given: Written,
	usualNodes: (cells: number) => number = () => MOST_NODES
): ExperimentPlan {
	refuseMisspelt(given, EXPERIMENT_NAMES);
	const read = readSettings(EXPERIMENT_SETTINGS, given);
	const shared = readSettings(SEARCH_SETTINGS, given);
	const starts = read.starts ?? impliedStarts(given);
	const boards =
		starts === 'list' ? readBoardList(given.boards ?? '').map(({ board }) => board) : [];
	const shape =
		boards[0] ??
		read.size ??
		(typeof shared.goal === 'string' ? { rows: 3, cols: 3 } : shared.goal);
	if (typeof shared.goal !== 'string' && !sameShape(shape, shared.goal))
		throw new InputError<SettingProblem>({
			code: 'starts-differ',
			setting: 'goal',
			start: shape,
			goal: shared.goal
		});
	const goal = goalFor(shape, shared.goal);
	if ((starts === 'depth' || starts === 'all') && goal.cells.length > MAX_LISTED_CELLS)
		throw new InputError<ShuffleProblem>({ code: 'too-large-for-exact' });

	const solvers = planPanels(parsePanels(given.panels ?? CLASSIC_FIVE, MOST_SOLVERS), {
		maxNodes: usualNodes(goal.cells.length),
		...readGiven(SEARCH_SETTINGS, given),
		start: goal
	});
	solvers.forEach(({ spec }, panel) => {
		const own = ['start', 'goal'].find((name) => name in spec);
		if (own) throw new InputError<SettingProblem>({ code: 'not-for-solver', setting: own, panel });
	});
	const count = {
		walk: read.count,
		uniform: read.count,
		depth: read.count * read.depths.length,
		list: boards.length,
		all: goal.cells.reduce((product, _, cell) => product * (cell + 1), 1) / 2
	}[starts];
	const runs = count * solvers.length;
	if (runs > MOST_RUNS)
		throw new InputError<SettingProblem>({
			code: 'too-many-runs',
			setting: 'count',
			runs,
			limit: MOST_RUNS
		});
	return { ...read, goal, solvers, starts, count, boards };
}
