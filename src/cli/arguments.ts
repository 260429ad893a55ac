import { parseArgs } from 'node:util';
import { InputError } from '../lib/puzzle/input-error.ts';
import { likelySetting } from '../lib/settings/misspelling.ts';
import type { SettingProblem } from '../lib/settings/problems.ts';
import { fromPairs } from '../lib/settings/query.ts';
import { kebabCase } from '../lib/settings/schema.ts';

/** A mistake or failure of the command that is not about one setting's value. */
export class UsageError extends Error {}

/** Splits a command's arguments into settings, switches and at most one other word. */
export function readArguments(args: string[], names: string[], switches: string[]) {
	const known = [...names.map(kebabCase), ...switches];
	const options = Object.fromEntries(
		known.map((name) => [name, { type: switches.includes(name) ? 'boolean' : 'string' } as const])
	);
	const { values, positionals } = parseArgs({
		args,
		options,
		allowPositionals: true,
		strict: false
	});
	for (const [setting, value] of Object.entries(values)) {
		const likely = likelySetting(setting, '', known);
		if (!known.includes(setting))
			throw new InputError<SettingProblem>(
				likely
					? { code: 'misspelt-setting', setting, likely }
					: { code: 'unknown-setting', setting, known }
			);
		if (switches.includes(setting) && value !== true)
			throw new UsageError(`--${setting} takes no value.`);
		if (!switches.includes(setting) && (value === true || String(value).startsWith('--')))
			throw new UsageError(`--${setting} needs a value.`);
	}
	if (positionals.length > 1)
		throw new UsageError(
			`Expected one file, but got: ${positionals.join(' ')}. Put a board with spaces in quotes, after --start.`
		);
	const settings = fromPairs(
		Object.entries(values).filter(([name]) => !switches.includes(name)) as [string, string][],
		names
	);
	return { settings, has: (name: string) => values[name] === true, path: positionals.at(0) };
}
