import { likelySetting } from './misspelling.ts';
import { kebabCase, PAGE_SETTINGS, SEARCH_SETTING_NAMES } from './schema.ts';

/** Settings as written in a link: only those that were given. */
export type Written<Name extends string = string> = Partial<Record<Name, string>>;

export const LAB_NAMES = [...SEARCH_SETTING_NAMES, 'panels', ...Object.keys(PAGE_SETTINGS)];

/** Marks a name that is kept as it was written, because it looks like a slip for a setting's. */
export const MISSPELT = '?';

/** Picks the settings out of a link's parameters or an element's attributes. */
export function fromPairs(pairs: Iterable<[string, string]>, names = LAB_NAMES): Written {
	const settings: Written = {};
	const spelt = names.map(kebabCase);
	for (const [written, value] of pairs) {
		if (spelt.includes(written)) settings[names[spelt.indexOf(written)]] = value;
		else if (likelySetting(written, value, spelt)) settings[MISSPELT + written] = value;
	}
	return settings;
}

export function toPairs(settings: Written, names = LAB_NAMES): [string, string][] {
	const misspelt = Object.keys(settings).filter((name) => name.startsWith(MISSPELT));
	return [...names, ...misspelt].flatMap((name): [string, string][] => {
		const written = name.startsWith(MISSPELT) ? name.slice(1) : kebabCase(name);
		return settings[name] === undefined ? [] : [[written, settings[name]]];
	});
}

const HOLD_FORMULAS = ['heuristic', 'panels', 'against'];
/** A gap between two terms, or a panel's own board, whose gaps are real. */
const BOARD_OR_GAP = /((?:start|goal) *=[^:;]*)|(?<=[\w)])(?<!max|min) +(?=[\w(.])/g;

export function fromQuery(query: string, names = LAB_NAMES): Written {
	// A link copied out of HTML source has its ampersands escaped.
	const parameters = new URLSearchParams(query.replaceAll('&amp;', '&'));
	const settings = fromPairs(parameters, names);
	// A link turns “+” into a space. Between two terms of a formula it can only have been a plus.
	for (const name of HOLD_FORMULAS)
		if (settings[name])
			settings[name] = settings[name].replace(BOARD_OR_GAP, (_, board) => board ?? '+');
	return settings;
}

/** Servers refuse a long query, so a longer one goes after a #, which they are never sent. */
const LONGEST_QUERY = 2000;

export const queryOf = ({ search, hash }: { search: string; hash: string }) =>
	hash.startsWith('#?') ? hash.slice(1) : search;

/** Leaves the punctuation of boards and panels unescaped, so that a link can be read. */
export function toQuery(settings: Written, names = LAB_NAMES): string {
	const escaped = String(new URLSearchParams(toPairs(settings, names)));
	const query = escaped.replace(/%(2F|2C|3A|3B|3D)/g, decodeURIComponent);
	return query && (query.length > LONGEST_QUERY ? '#?' : '?') + query;
}

export const merged = <Settings extends Written>(settings: Settings, patch: Settings) =>
	Object.fromEntries(
		Object.entries({ ...settings, ...patch }).filter(([, value]) => value !== undefined)
	) as Settings;
