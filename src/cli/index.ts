#!/usr/bin/env node
import { version } from '../../package.json';
import { InputError } from '../lib/puzzle/input-error.ts';
import { kebabCase } from '../lib/settings/schema.ts';
import { anyOf } from '../lib/text/en/formats.ts';
import { problems } from '../lib/text/en/problems.ts';
import { describeProblem } from '../lib/text/problem.ts';
import { UsageError } from './arguments.ts';
import { print, stopWhenOutputFails } from './output.ts';

const FAILED = 2;
/** Each loads only what it needs. */
const COMMANDS = new Map(
	Object.entries({
		solve: async () => (await import('./solve.ts')).solve,
		compare: async () => (await import('./compare.ts')).compare,
		check: async () => (await import('./check.ts')).check,
		test: async () => (await import('./test.ts')).test,
		site: async () => (await import('./site.ts')).site
	})
);

async function main([name, ...args]: string[]): Promise<number> {
	// What follows `--` belongs to the program under test.
	const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
	const asks = (...flags: string[]) => [name, ...own].some((arg) => flags.includes(arg));
	if (asks('--version') || asks('--help', '-h') || name === 'help') {
		await print(`${asks('--version') ? version : (await import('./help.ts')).help()}\n`);
		return 0;
	}
	const command = COMMANDS.get(name);
	if (command) return (await command())(args);
	throw new UsageError(
		`${name ? `There is no command “${name}”. ` : ''}Use ${anyOf([...COMMANDS.keys()])}; --help says more.`
	);
}

stopWhenOutputFails(FAILED);

function causeOf(error: unknown): string {
	if (error instanceof InputError) return describeProblem(error.problem, problems, kebabCase);
	if (error instanceof UsageError) return error.message;
	if (/allocation failed/i.test(String(error))) return 'Out of memory. Lower --max-nodes.';
	throw error;
}

try {
	process.exitCode = await main(process.argv.slice(2));
} catch (error) {
	console.error(`slidestar: ${causeOf(error)}`);
	process.exitCode = FAILED;
}
