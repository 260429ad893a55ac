#!/usr/bin/env node
import { version } from '../../package.json';
import { InputError } from '../lib/puzzle/input-error.ts';
import { kebabCase } from '../lib/settings/schema.ts';
import { problems } from '../lib/text/en/problems.ts';
import { describeProblem } from '../lib/text/problem.ts';
import { UsageError } from './arguments.ts';
import { compare } from './compare.ts';
import { help } from './help.ts';
import { print, stopWhenOutputFails } from './output.ts';
import { site } from './site.ts';
import { solve } from './solve.ts';
import { ThreadStopped } from './threads.ts';

const FAILED = 2;
const COMMANDS = new Map(Object.entries({ solve, compare, site }));

async function main([name, ...args]: string[]): Promise<number> {
	// What follows `--` belongs to the program under test.
	const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
	const asks = (...flags: string[]) => [name, ...own].some((arg) => flags.includes(arg));
	if (asks('--version') || asks('--help', '-h') || name === 'help') {
		await print(`${asks('--version') ? version : help()}\n`);
		return 0;
	}
	const command = COMMANDS.get(name);
	if (command) return command(args);
	throw new UsageError(
		`${name ? `There is no command “${name}”. ` : ''}Use solve, compare or site; --help says more.`
	);
}

stopWhenOutputFails(FAILED);

function causeOf(error: unknown): string {
	if (error instanceof InputError) return describeProblem(error.problem, problems, kebabCase);
	if (error instanceof UsageError) return error.message;
	if (error instanceof ThreadStopped) return `A worker thread stopped: ${error.message}.`;
	if (/allocation failed/i.test(String(error))) return 'Out of memory. Lower --max-nodes.';
	throw error;
}

try {
	process.exitCode = await main(process.argv.slice(2));
} catch (error) {
	console.error(`slidestar: ${causeOf(error)}`);
	process.exitCode = FAILED;
}
