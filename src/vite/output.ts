import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import manifest from '../../package.json' with { type: 'json' };

/** The oldest browsers, as a build target. Lint reads the same list. */
export const target = manifest.browserslist.map((query) => query.replace(/(_saf)? >= /, ''));

/** Top-level constants must stay constants: the search loops are much slower over variables. */
export const keepConstants = {
	output: { topLevelVar: false },
	optimization: { inlineConst: { mode: 'all', pass: 2 } }
} as const;

/** Has Chromium compile a file on another thread as it arrives, and not function by function later. */
export const compileEarly: Plugin = {
	name: 'compile-early',
	applyToEnvironment: ({ config }) => config.consumer === 'client',
	// The comment must come first, so it is added after all that Vite adds.
	writeBundle({ dir = '' }, bundle) {
		for (const file of Object.values(bundle))
			if (file.type === 'chunk')
				writeFileSync(join(dir, file.fileName), `//# allFunctionsCalledOnLoad\n${file.code}`);
	}
};
