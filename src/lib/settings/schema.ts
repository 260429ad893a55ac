import { GOAL_NAMES } from '../puzzle/goals.ts';
import { InputError } from '../puzzle/input-error.ts';

import { SHUFFLE_METHODS } from '../puzzle/shuffle.ts';
import { ALGORITHMS, DUPLICATE_RULES, GOAL_TESTS, TIE_BREAKS } from '../search/task.ts';
import type { SettingProblem } from './problems.ts';
import {
	between,
	boardOr,
	heuristic,
	language,
	moveOrder,
	oneOf,
	orWord,
	positive,
	truth
} from './values.ts';
import type { Values } from './values.ts';

export const MOST_NODES = 20_000_000;
export const PAGE_NODES = 2_000_000;
/** What a page keeps unasked. On a board of over 64 cells, the usual number would take gigabytes. */
export const nodesOnPage = (cells: number) => (cells > 64 ? PAGE_NODES / 4 : PAGE_NODES);
export const MAX_PANELS = 4;
export const LANGUAGES = ['en', 'vi', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];
/** Far past the point where A* is greedy, and low enough for f to keep g exactly. */
const MAX_WEIGHT = 1e9;

const whole = between(0, Infinity, true);
export const setting = <Value, const Default>(values: Values<Value>, byDefault: Default) => ({
	...values,
	byDefault
});

const SEED = setting(between(0, 2 ** 32 - 1, true), null);

/** What one search takes. A default of null depends on the other settings. */
export const SEARCH_SETTINGS = {
	start: setting(boardOr([]), null),
	goal: setting(boardOr(GOAL_NAMES), 'blank-last'),
	algorithm: setting(oneOf(ALGORITHMS), 'astar'),
	heuristic: setting(heuristic, 'manhattan'),
	weight: setting(between(0, MAX_WEIGHT, false), 1),
	moveOrder: setting(moveOrder, 'UDLR'),
	tieBreak: setting(oneOf(TIE_BREAKS), 'low-h'),
	goalTest: setting(oneOf(GOAL_TESTS), 'expansion'),
	duplicates: setting(oneOf(DUPLICATE_RULES), null),
	depthLimit: setting(orWord(whole, 'none', Infinity), Infinity),
	maxNodes: setting(between(1, MOST_NODES, true), MOST_NODES),
	maxSeconds: setting(positive, 60)
};

/** What the page adds. A default of null depends on where the lab stands. `panels` has a grammar of its own. */
export const PAGE_SETTINGS = {
	step: setting(orWord(whole, 'end', Infinity), null),
	autoplay: setting(truth, null),
	loop: setting(truth, false),
	speed: setting(orWord(positive, 'auto', 'auto' as const), 'auto'),
	mode: setting(oneOf(['explore', 'practice']), 'explore'),
	level: setting(between(1, 3, true), 1),
	seed: SEED,
	controls: setting(oneOf(['full', 'playback', 'none']), null),
	height: setting(orWord(between(200, 4000, true), 'auto', 'auto' as const), null),
	lang: setting(language(LANGUAGES), null),
	theme: setting(oneOf(['auto', 'light', 'dark']), 'auto')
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
export type SettingName = SearchSetting | keyof typeof PAGE_SETTINGS | 'panels';

export const SEARCH_SETTING_NAMES = Object.keys(SEARCH_SETTINGS) as SearchSetting[];

export const kebabCase = (name: string) => name.replace(/[A-Z]/g, (l) => `-${l.toLowerCase()}`);

/** Every setting of `schema`, from `given` or by default. Throws on the first bad value. */
export function readSettings<Settings extends Schema>(
	schema: Settings,
	given: Partial<Record<keyof Settings, unknown>>
): Read<Settings> {
	const settings: Record<string, unknown> = {};
	for (const name in schema)
		settings[name] =
			given[name] == null ? schema[name].byDefault : readSetting(name, schema[name], given[name]);
	return settings as Read<Settings>;
}

function readSetting(setting: string, { read, takes }: Values<unknown>, given: unknown) {
	let value;
	try {
		value = read(given);
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		const code = takes.kind === 'board' ? 'bad-board' : 'bad-formula';
		throw new InputError<SettingProblem>({ code, setting, cause: error.problem });
	}
	if (value !== undefined) return value;
	const text = typeof given === 'object' ? JSON.stringify(given) : String(given);
	throw new InputError<SettingProblem>({ code: 'bad-value', setting, given: text, takes });
}
