import type { Plugin } from 'vite';
import { HOME_ENTRY } from './home-entry.ts';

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

/**
 * Gives the lab's page its own entry, and few files in the order of need. Left alone, the lab is cut
 * wherever another page shares a file with it, and each piece is a request.
 */
export const labInFewChunks: Plugin = {
	name: 'lab-in-few-chunks',
	apply: 'build',
	applyToEnvironment: ({ config }) => config.consumer === 'client',
	buildStart() {
		this.emitFile({ type: 'chunk', id: HOME_ENTRY, preserveSignature: 'strict' });
	},
	outputOptions: (options) => ({
		...options,
		// A group takes along all that its modules import.
		codeSplitting: {
			groups: [
				{ name: 'early', test: /lab[\\/]get-ready\.ts$|preload-helper/ },
				{ name: 'frame', test: /site[\\/]Site\.svelte$|routes[\\/]address-bar\.svelte\.ts$/ },
				{ name: 'lab', test: /routes[\\/]home[\\/]home\.ts$/ },
				{ name: 'router', test: /kit[\\/]src[\\/]runtime[\\/]client[\\/]client\.js$/ }
			]
		}
	})
};
