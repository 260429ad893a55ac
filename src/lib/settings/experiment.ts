import {
	MAX_SIDE,
	MIN_SIDE,
	sameBoard,
	sameShape,
	type Board,
	type Shape
} from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import { MAX_LISTED_CELLS } from '../puzzle/limits.ts';
import { notesOn } from '../puzzle/read/index.ts';
import type { Puzzles } from '../puzzle/read/puzzles.ts';
import type { GoalName } from '../puzzle/goals.ts';
import type { ShuffleProblem } from '../puzzle/shuffle.ts';
import { planPanels, type PanelPlan } from './page.ts';
import { parsePanels } from './panels.ts';
import type { SettingProblem } from './problems.ts';
import { refuseMisspelt, type Written } from './query.ts';
import {
	readGiven,
	readSettings,
	SEARCH_SETTING_NAMES,
	SEARCH_SETTINGS,
	setting,
	SHUFFLE_SETTINGS
} from './schema.ts';
import { goalFor } from './to-task.ts';
import { asWord, between, oneOf, truth, type Values } from './values.ts';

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
	seed: setting(SHUFFLE_SETTINGS.seed, 1),
	pairs: setting(truth, false)
};

const SHARED = SEARCH_SETTING_NAMES.filter((name) => name !== 'start' && name !== 'algorithm');
export const EXPERIMENT_NAMES = [
	...new Set(['panels', ...Object.keys(EXPERIMENT_SETTINGS), ...SHARED, 'boards'])
];

export interface ExperimentPlan {
	/** The first start's, in a list whose goals differ. */
	goal: Board;
	/** Their tasks have the goal in place of a start. */
	solvers: PanelPlan[];
	starts: (typeof START_KINDS)[number];
	/** The number of starts. */
	count: number;
	moves: number;
	depths: readonly number[];
	seed: number;
	/** A list's cells, board after board, and those of its goals if they differ. */
	boards: Uint8Array;
	goals: Uint8Array | null;
	/** Whether the list has goals, even if a setting overrules them. */
	goalsListed: boolean;
	notes: Puzzles['notes'];
}

/** The kind of starts that holds unless `starts` is given. */
export const impliedStarts = ({ boards, depths }: Written) =>
	boards !== undefined ? 'list' : depths !== undefined ? 'depth' : 'walk';

export interface Surroundings {
	/** Reads `boards`. The reader is passed in, as a page runs it in a worker only. */
	readList?: (text: string, pairs: boolean) => Puzzles;
	/** The default of max-nodes by the board's cells, if lower than usual. */
	usualNodes?: (cells: number) => number;
}

function pack(boards: Board[]) {
	const size = boards[0]?.cells.length ?? 0;
	const packed = new Uint8Array(boards.length * size);
	boards.forEach(({ cells }, index) => packed.set(cells, index * size));
	return packed;
}

/** A goal that is given as a setting overrules those of a list. */
export function withGoal(list: Puzzles, given: Board | GoalName | undefined): Puzzles {
	if (given === undefined || !list.goals) return list;
	const goal = goalFor(list.starts[0], given);
	const differs = list.goals.some((other) => !sameBoard(other, goal));
	return {
		...list,
		goals: null,
		notes: differs ? [...list.notes, { code: 'goals-skipped' }] : list.notes
	};
}

/** Throws on the first bad setting. */
export function planExperiment(
	given: Written,
	{ readList, usualNodes }: Surroundings = {}
): ExperimentPlan {
	refuseMisspelt(given, EXPERIMENT_NAMES);
	const { pairs, ...read } = readSettings(EXPERIMENT_SETTINGS, given);
	const shared = readGiven(SEARCH_SETTINGS, given);
	const starts = read.starts ?? impliedStarts(given);
	const list = starts === 'list' ? readList?.(given.boards ?? '', pairs) : undefined;
	const boards = list?.starts ?? [];
	const named = shared.goal ?? SEARCH_SETTINGS.goal.byDefault;
	const shape =
		boards[0] ?? read.size ?? (typeof named === 'string' ? { rows: 3, cols: 3 } : named);
	if (typeof named !== 'string' && !sameShape(shape, named))
		throw new InputError<SettingProblem>({
			code: 'starts-differ',
			setting: 'goal',
			start: shape,
			goal: named
		});
	const { goals, notes } = list ? withGoal(list, shared.goal) : { goals: null, notes: [] };
	const goal = goals?.[0] ?? goalFor(shape, named);
	if ((starts === 'depth' || starts === 'all') && goal.cells.length > MAX_LISTED_CELLS)
		throw new InputError<ShuffleProblem>({ code: 'too-large-for-exact' });

	const solvers = planPanels(parsePanels(given.panels ?? CLASSIC_FIVE, MOST_SOLVERS), {
		maxNodes: usualNodes?.(goal.cells.length),
		...shared,
		start: goal,
		goal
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
	return {
		...read,
		goal,
		solvers,
		starts,
		count,
		boards: pack(boards),
		goals: goals?.some((other) => !sameBoard(other, goal)) ? pack(goals) : null,
		goalsListed: Boolean(list?.goals),
		notes: [...notesOn(given.goal ?? ''), ...notes]
	};
}

/** The shared settings that some solvers have no use for, each with those solvers. */
export function skippedSettings({ solvers }: ExperimentPlan) {
	// The seed also draws the starts.
	return SHARED.filter((name) => !(name in EXPERIMENT_SETTINGS))
		.map(
			(name) =>
				[name, [...solvers.keys()].filter((at) => solvers[at].skipped.includes(name))] as const
		)
		.filter(([, skipping]) => skipping.length > 0);
}
