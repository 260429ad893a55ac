import manifest from '../../package.json' with { type: 'json' };

/** The oldest browsers, as a build target. Lint reads the same list. */
export const target = manifest.browserslist.map((query) => query.replace(/(_saf)? >= /, ''));

/** Top-level constants must stay constants: the search loops are much slower over variables. */
export const keepConstants = {
	output: { topLevelVar: false },
	optimization: { inlineConst: { mode: 'all', pass: 2 } }
} as const;
