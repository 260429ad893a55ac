import type { LabSettings } from './page.ts';
import { kebabCase, PAGE_SETTINGS, SEARCH_SETTING_NAMES, type SettingName } from './schema.ts';

const NAMES = [...SEARCH_SETTING_NAMES, 'panels', ...Object.keys(PAGE_SETTINGS)] as SettingName[];

/** Other parameters are left alone: course sites and mail programs add their own. */
export function fromQuery(query: string): LabSettings {
	const parameters = new URLSearchParams(query);
	const given = NAMES.filter((name) => parameters.has(kebabCase(name)));
	return Object.fromEntries(given.map((name) => [name, parameters.get(kebabCase(name))]));
}

/** Leaves the punctuation of boards and panels unescaped, so that a link can be read. */
export function toQuery(settings: LabSettings): string {
	const parameters = new URLSearchParams();
	for (const name of NAMES) {
		const value = settings[name];
		if (value !== undefined) parameters.set(kebabCase(name), value);
	}
	const query = parameters.toString().replace(/%(2F|2C|3A|3B|3D)/g, decodeURIComponent);
	return query && `?${query}`;
}
