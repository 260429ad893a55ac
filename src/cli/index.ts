#!/usr/bin/env node
import { version } from '../../package.json';
import { InputError } from '../lib/puzzle/input-error.ts';
import { kebabCase } from '../lib/settings/schema.ts';
import { problems } from '../lib/text/en/problems.ts';
import { describeProblem } from '../lib/text/problem.ts';
import { UsageError } from './arguments.ts';
import { compare } from './compare.ts';
import { help } from './help.ts';
import { site } from './site.ts';
import { solve } from './solve.ts';

const BAD_INPUT = 2;
const COMMANDS = new Map(Object.entries({ solve, compare, site }));

async function main([name, ...args]: string[]): Promise<number> {
	const asks = (...flags: string[]) => [name, ...args].some((arg) => flags.includes(arg));
	if (asks('--version') || asks('--help', '-h') || name === 'help') {
		console.log(asks('--version') ? version : help());
		return 0;
	}
	const command = COMMANDS.get(name);
	if (command) return command(args);
	throw new UsageError(
		`${name ? `There is no command “${name}”. ` : ''}Use solve, compare or site; --help says more.`
	);
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

try {
	process.exitCode = await main(process.argv.slice(2));
} catch (error) {
	if (!(error instanceof InputError || error instanceof UsageError)) throw error;
	console.error(
		`slidestar: ${error instanceof InputError ? describeProblem(error.problem, problems, kebabCase) : error.message}`
	);
	process.exitCode = BAD_INPUT;
}
