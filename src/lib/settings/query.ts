import { attempt } from '../puzzle/attempt.ts';
import { InputError } from '../puzzle/input-error.ts';
import { likelySetting } from './misspelling.ts';
import { PAGE_SETTINGS } from './page-settings.ts';
import type { SettingProblem } from './problems.ts';
import { kebabCase, SEARCH_SETTINGS, type Schema } from './schema.ts';

/** Settings as written in a link: only those that were given. */
export type Written<Name extends string = string> = Partial<Record<Name, string>>;

export const LAB_SETTINGS = { ...SEARCH_SETTINGS, ...PAGE_SETTINGS };
export const LAB_NAMES = Object.keys(LAB_SETTINGS);

/** Marks a name that is kept as it was written, because it looks like a slip for a setting's. */
export const MISSPELT = '?';

/** The setting that a pair was meant for, with its value: `goal:spiral` has both in its name. */
export function meantBy(written: string, given: string, names = LAB_NAMES) {
	const [, name, value] = (given === '' && /^(.*?)\s*[: ]\s*(.+)$/s.exec(written)) || [
		0,
		written,
		given
	];
	const spelt = names.map(kebabCase);
	const takesValue = (setting: string) =>
		attempt(() => (LAB_SETTINGS as Schema)[names[spelt.indexOf(setting)]]?.read(value)).value !==
		undefined;
	const likely = likelySetting(name, value, spelt, takesValue);
	return likely && { likely, name: names[spelt.indexOf(likely)], value };
}

/** Picks the settings out of a link's parameters or an element's attributes. */
export function fromPairs(pairs: Iterable<[string, string]>, names = LAB_NAMES): Written {
	const settings: Written = {};
	const spelt = names.map(kebabCase);
	for (const [written, value] of pairs) {
		if (spelt.includes(written)) settings[names[spelt.indexOf(written)]] = value;
		else if (meantBy(written, value, names)) settings[MISSPELT + written] = value;
	}
	return settings;
}

export function refuseMisspelt(settings: Written, names: string[]) {
	for (const [name, value = ''] of Object.entries(settings)) {
		const meant = name.startsWith(MISSPELT) && meantBy(name.slice(1), value, names);
		if (meant)
			throw new InputError<SettingProblem>({
				code: 'misspelt-setting',
				setting: name.slice(1),
				likely: meant.likely
			});
	}
}

export function toPairs(settings: Written, names = LAB_NAMES): [string, string][] {
	const misspelt = Object.keys(settings).filter((name) => name.startsWith(MISSPELT));
	return [...names, ...misspelt].flatMap((name): [string, string][] => {
		if (settings[name] === undefined) return [];
		return [[name.startsWith(MISSPELT) ? name.slice(1) : kebabCase(name), settings[name]]];
	});
}

const FORMULA_PAIR = /(?<=^\??|&)(?:heuristic|panels|against)=[^&]*/g;
/** A panel's own board, whose gaps are real, or a gap between two terms. */
const BOARD_OR_GAP = /((?:start|goal)[+ ]*=[^:;]*)|(?<=[\w)])(?<!max|min|sum) *\+[+ ]*(?=[\w(.])/g;

/** A link reads “+” as a space. Between two terms of a formula it can only have been a plus. */
const withPluses = (pair: string) =>
	pair
		.replace(/%(20|28|29|3A|3B|3D)/gi, decodeURIComponent)
		.replace(BOARD_OR_GAP, (_, board) => board ?? '%2B');

export function fromQuery(query: string, names = LAB_NAMES): Written {
	// A link copied out of HTML source has its ampersands escaped.
	const pairs = query.replaceAll('&amp;', '&').replace(FORMULA_PAIR, withPluses);
	return fromPairs(new URLSearchParams(pairs), names);
}

/** Servers refuse a long query, so a longer one goes after a #, which they are never sent. */
const LONGEST_QUERY = 2000;

export const queryOf = ({ search, hash }: { search: string; hash: string }) =>
	hash.startsWith('#?') ? hash.slice(1) : search;

/** Leaves the punctuation of boards and panels unescaped, so that a link can be read. */
export function toQuery(settings: Written, names = LAB_NAMES): string {
	const escaped = String(new URLSearchParams(toPairs(settings, names)));
	const query = escaped
		.replace(/%(2F|2C|3A|3B|3D)/g, decodeURIComponent)
		.replace(FORMULA_PAIR, (pair) => pair.replaceAll('+', '%20'));
	return query && (query.length > LONGEST_QUERY ? '#?' : '?') + query;
}

export const merged = <Settings extends object>(settings: Settings, patch: NoInfer<Settings>) =>
	Object.fromEntries(
		Object.entries({ ...settings, ...patch }).filter(([, value]) => value !== undefined)
	) as Settings;
