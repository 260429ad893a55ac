import type { Plugin } from 'vite';

/**
 * SvelteKit links a page to the CSS of every component that its server code could import, however
 * lazily. Prerendering waits for none of them, so here they never come.
 */
export const lazyStyles: Plugin = {
	name: 'lazy-styles',
	apply: 'build',
	enforce: 'post',
	applyToEnvironment: ({ config }) => config.consumer === 'server',
	transform: {
		filter: { id: /\/src\/(lib|routes)\//, code: 'import(' },
		handler: (code) =>
			code.replace(/\bimport\(\s*['"][^'"]+\.svelte['"]\s*\)/g, 'new Promise(() => {})')
	}
};

/** Left alone, the lab is cut wherever another page shares a file with it, and each piece is a request. */
export const labInOneChunk: Plugin = {
	name: 'lab-in-one-chunk',
	apply: 'build',
	applyToEnvironment: ({ config }) => config.consumer === 'client',
	outputOptions: (options) => ({
		...options,
		// A group takes along all that its modules import.
		codeSplitting: {
			groups: [
				{
					name: 'frame',
					test: /kit[\\/]src[\\/]runtime[\\/]client[\\/]client\.js$|routes[\\/]Page\.svelte$/
				},
				{ name: 'lab', test: /routes[\\/]\+page\.svelte$/ }
			]
		}
	})
};
