import { GOAL_NAMES } from '../puzzle/goals.ts';
import { InputError } from '../puzzle/input-error.ts';
import { COSTS } from '../puzzle/move-cost.ts';
import { SHUFFLE_METHODS } from '../puzzle/shuffle-methods.ts';
import { ALGORITHMS } from '../search/algorithms/index.ts';
import { MOST_NODES } from '../search/memory.ts';
import { CLIMBS, DUPLICATE_RULES, GOAL_TESTS, TIE_BREAKS } from '../search/task.ts';
import type { SettingProblem } from './problems.ts';
import {
	between,
	boardOr,
	heuristic,
	moveOrder,
	oneOf,
	orWord,
	positive,
	whole
} from './values.ts';
import type { Values } from './values.ts';

export { MOST_NODES };
export const PAGE_NODES = 2_000_000;
/** What a page keeps unasked. On a board of over 64 cells, the usual number would take gigabytes. */
export const nodesOnPage = (cells: number) => (cells > 64 ? PAGE_NODES / 4 : PAGE_NODES);
export const LANGUAGES = ['en', 'vi', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];
/** Far past the point where A* is greedy, and low enough for f to keep g exactly. */
const MAX_WEIGHT = 1e9;

export const setting = <Value, const Default>(values: Values<Value>, byDefault: Default) => ({
	...values,
	byDefault
});

export const SEED = setting(between(0, 2 ** 32 - 1, true), null);

/** What one search takes. A default of null depends on the other settings. */
export const SEARCH_SETTINGS = {
	start: setting(boardOr([]), null),
	goal: setting(boardOr(GOAL_NAMES), 'blank-last'),
	algorithm: setting(oneOf(ALGORITHMS), 'astar'),
	heuristic: setting(heuristic, 'manhattan'),
	cost: setting(oneOf(COSTS), 'unit'),
	weight: setting(between(0, MAX_WEIGHT, false), 1),
	moveOrder: setting(moveOrder, 'UDLR'),
	tieBreak: setting(oneOf(TIE_BREAKS), 'low-h'),
	goalTest: setting(oneOf(GOAL_TESTS), 'expansion'),
	duplicates: setting(oneOf(DUPLICATE_RULES), null),
	climb: setting(oneOf(CLIMBS), 'steepest'),
	sideways: setting(whole, 0),
	restarts: setting(whole, 0),
	beamWidth: setting(between(1, Infinity, true), 3),
	seed: SEED,
	depthLimit: setting(orWord(whole, 'none', Infinity), Infinity),
	maxNodes: setting(between(1, MOST_NODES, true), null),
	maxSeconds: setting(positive, 60)
};

export const SHUFFLE_SETTINGS = {
	rows: setting(between(2, 16, true), 3),
	cols: setting(between(2, 16, true), 3),
	goal: SEARCH_SETTINGS.goal,
	method: setting(oneOf(SHUFFLE_METHODS), 'uniform'),
	moves: setting(between(0, 1_000_000, true), 20),
	seed: SEED
};

export type Schema = Record<string, Values<unknown> & { byDefault: unknown }>;

export type Read<Settings extends Schema> = {
	[Name in keyof Settings]:
		NonNullable<ReturnType<Settings[Name]['read']>> | Settings[Name]['byDefault'];
};

export type SearchSetting = keyof typeof SEARCH_SETTINGS;

export const SEARCH_SETTING_NAMES = Object.keys(SEARCH_SETTINGS) as SearchSetting[];

export const kebabCase = (name: string) => name.replace(/[A-Z]/g, (l) => `-${l.toLowerCase()}`);

/** Only the settings that were given. */
export type Given<Settings extends Schema> = {
	[Name in keyof Settings]?: NonNullable<ReturnType<Settings[Name]['read']>>;
};

/** The settings of `schema` that `given` has. Throws on the first bad value. */
export function readGiven<Settings extends Schema>(
	schema: Settings,
	given: Partial<Record<keyof Settings, unknown>>
): Given<Settings> {
	const settings: Record<string, unknown> = {};
	for (const name in schema)
		if (given[name] != null) settings[name] = readSetting(name, schema[name], given[name]);
	return settings as Given<Settings>;
}

/** The text that `readGiven` reads back as `given`. */
export function writeGiven<Settings extends Schema>(schema: Settings, given: Given<Settings>) {
	const written: Partial<Record<keyof Settings, string>> = {};
	for (const name in schema)
		if (given[name] !== undefined) written[name] = (schema[name].write ?? String)(given[name]);
	return written;
}

export function withDefaults<Settings extends Schema>(schema: Settings, given: Given<Settings>) {
	const settings: Record<string, unknown> = {};
	for (const name in schema) settings[name] = given[name] ?? schema[name].byDefault;
	return settings as Read<Settings>;
}

/** Every setting of `schema`, from `given` or by default. Throws on the first bad value. */
export const readSettings = <Settings extends Schema>(
	schema: Settings,
	given: Partial<Record<keyof Settings, unknown>>
) => withDefaults(schema, readGiven(schema, given));

function readSetting(setting: string, { read, takes }: Values<unknown>, given: unknown) {
	let value;
	try {
		value = read(given);
	} catch (error) {
		// A value that holds settings of its own has named the bad one.
		if (!(error instanceof InputError) || 'setting' in error.problem) throw error;
		const code = takes.kind === 'board' ? 'bad-board' : 'bad-formula';
		throw new InputError<SettingProblem>({ code, setting, cause: error.problem });
	}
	if (value !== undefined) return value;
	const text = typeof given === 'object' ? JSON.stringify(given) : String(given);
	throw new InputError<SettingProblem>({ code: 'bad-value', setting, given: text, takes });
}
