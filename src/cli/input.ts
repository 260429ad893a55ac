import { createReadStream } from 'node:fs';
import { InputError, word } from '../lib/puzzle/input-error.ts';
import { MAX_LIST_TEXT, refuseOver, textOf } from '../lib/puzzle/read/limits.ts';
import type { Puzzles } from '../lib/puzzle/read/puzzles.ts';
import { readingNotes } from '../lib/text/en/board-problems.ts';
import { experiment } from '../lib/text/en/site/experiment.ts';
import { UsageError } from './arguments.ts';
import { note } from './output.ts';

/** `-` is standard input. Reading stops as soon as there is too much. */
export async function readText(path: string): Promise<string> {
	const chunks: Uint8Array<ArrayBuffer>[] = [];
	let size = 0;
	try {
		for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
			refuseOver(MAX_LIST_TEXT, (size += chunk.length));
			chunks.push(chunk);
		}
	} catch (error) {
		if (error instanceof InputError) throw error;
		const hint = /^[\d\s,/]{4,}$/.test(path) ? ' To give a board itself, use --start.' : '';
		throw new UsageError(`Cannot read ${path}: ${(error as Error).message}.${hint}`);
	}
	return textOf(new Blob(chunks), MAX_LIST_TEXT);
}

const NOTES = {
	...readingNotes,
	...experiment.listNotes,
	'maybe-pairs': () => 'Both boards were read as starts. If the second is the goal, add --pairs.',
	'goals-skipped': () => 'The goals in the file were skipped, as --goal is given.'
};

export function noteReading(notes: Puzzles['notes']) {
	for (const each of notes) note(word(NOTES, each));
}
