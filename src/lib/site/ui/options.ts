import { SEARCH_SETTINGS } from '../../settings/schema.ts';
import type { Dictionary } from '../../text/index.ts';

/** A convention's values with their meanings, for a `Field`. */
export function optionsOf(name: keyof Dictionary['options']['meanings'], { options }: Dictionary) {
	const meanings = Object.entries(options.meanings[name]);
	return {
		...(SEARCH_SETTINGS[name].byDefault === null && { '': options.byAlgorithm }),
		...Object.fromEntries(meanings.map(([value, meaning]) => [value, `${value}: ${meaning}`]))
	};
}
