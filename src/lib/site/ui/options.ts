import { SEARCH_SETTINGS } from '../../settings/schema.ts';
import { formWords } from '../../text/forms.ts';
import type { Dictionary } from '../../text/index.ts';

/** A convention's values with their meanings, for a `Field`. */
export function optionsOf(name: keyof Dictionary['options']['meanings'], text: Dictionary) {
	const meanings = Object.entries(text.options.meanings[name]);
	return {
		...(SEARCH_SETTINGS[name].byDefault === null && { '': formWords(text).options.byAlgorithm }),
		...Object.fromEntries(meanings.map(([value, meaning]) => [value, `${value}: ${meaning}`]))
	};
}
