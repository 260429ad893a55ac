import { readFileSync } from 'node:fs';
import type { Manifest } from 'vite';

/** The files of an entry, of the page that it goes on to import, and of all that they need: one round trip. */
export function scriptsOf(entry: string, manifestFile: string): string[] {
	const manifest: Manifest = JSON.parse(readFileSync(manifestFile, 'utf8'));
	const needed = new Set([entry, ...(manifest[entry].dynamicImports ?? [])]);
	for (const part of needed) manifest[part].imports?.forEach((other) => needed.add(other));
	return Array.from(needed, (part) => manifest[part].file);
}
