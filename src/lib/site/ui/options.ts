import { SEARCH_SETTINGS } from '../../settings/schema.ts';
import type { Dictionary } from '../../text/index.ts';

/** A convention's values with their meanings, for a `Field`. */
export function optionsOf(name: 'tieBreak' | 'goalTest' | 'duplicates', { options }: Dictionary) {
	const { takes, byDefault } = SEARCH_SETTINGS[name];
	const values = (takes.kind === 'one-of' ? takes.values : []) as (keyof typeof options.values)[];
	return {
		...(byDefault === null && { '': options.byAlgorithm }),
		...Object.fromEntries(values.map((value) => [value, `${value}: ${options.values[value]}`]))
	};
}
