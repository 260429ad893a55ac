import { cp } from 'node:fs/promises';
import { readArguments, UsageError } from './arguments.ts';
import { print } from './output.ts';

export async function site(args: string[]): Promise<number> {
	const { path } = readArguments(args, [], []);
	if (!path) throw new UsageError('Give the folder to copy the site to.');
	try {
		// This module is built into dist/chunks.
		await cp(new URL('../../build', import.meta.url), path, { recursive: true });
	} catch (error) {
		throw new UsageError(`Cannot copy the site to ${path}: ${(error as Error).message}.`);
	}
	await print(`The site is in ${path}. Put that folder on any static host.\n`);
	return 0;
}
