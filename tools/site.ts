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
