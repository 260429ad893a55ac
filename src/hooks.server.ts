import { dev } from '$app/environment';
import type { Handle } from '@sveltejs/kit';
import { scriptsOf } from './routes/scripts-of.ts';
import { HOME_ENTRY } from './vite/home-entry.ts';

/** Has the lab's page load its own scripts first, and import the router's only once it has drawn. */
function routerLast(html: string) {
	const scripts = scriptsOf(HOME_ENTRY, '.svelte-kit/output/client/.vite/manifest.json');
	const links = scripts.map((file) => `<link rel="modulepreload" href="./${file}">`);
	const later = `import("./${scripts[0]}").then((first) => first.afterLab(() => $&))`;
	return html.replace('<title>', `${links.join('')}$&`).replace(/import\("[^"]+"\)/g, later);
}

export const handle: Handle = ({ event, resolve }) =>
	dev || event.route.id !== '/'
		? resolve(event)
		: resolve(event, { preload: () => false, transformPageChunk: ({ html }) => routerLast(html) });
