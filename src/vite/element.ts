import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { normalizePath, type Plugin, type UserConfig } from 'vite';
import { Notices, SHORT_NOTICE } from './notices.ts';
import { compileEarly, keepConstants, target } from './output.ts';
import { dropUnused, shakeD3, slim } from './slim.ts';

const STYLES = JSON.stringify(normalizePath(resolve('src/element/styles.ts')));
const notices = new Notices();

const compile = () => [slim({ hydrates: false }), svelte()];

/** A component brings its CSS along in its script, so that a lazy part is one file to any bundler. */
const stylesInScripts: Plugin = {
	name: 'styles-in-scripts',
	enforce: 'post',
	transform: {
		filter: { id: /\.svelte$/ },
		handler: (code) =>
			code.replace(
				/import "([^"]+)\?(svelte&type=style&lang\.css)";/,
				(_, file, query) =>
					`import __css from "${file}?inline&${query}"; import { addStyles as __add } from ${STYLES}; __add(__css);`
			)
	}
};

/** Svelte reaches for the DOM as soon as a component is imported, and a server has none. */
const harmlessOnServers: Plugin = {
	name: 'harmless-on-servers',
	transform: {
		filter: { id: /svelte\/src\/internal\/init-operations\.js$/ },
		handler: (code) => code.replace('init_operations();', 'if (globalThis.window) $&')
	}
};

/** `<slide-star>` and the iframe's page, as modules that share their lazy parts. */
export const modules = (): UserConfig => ({
	plugins: [compile(), stylesInScripts, harmlessOnServers, compileEarly, notices.plugins()],
	worker: {
		rolldownOptions: keepConstants,
		plugins: () => [shakeD3, dropUnused, notices.collect()]
	},
	build: {
		target,
		outDir: 'dist/element',
		manifest: 'manifest.json',
		reportCompressedSize: false,
		lib: {
			entry: { index: 'src/element/index.ts', embed: 'src/element/embed.ts' },
			formats: ['es']
		},
		rolldownOptions: {
			optimization: keepConstants.optimization,
			output: {
				minify: true,
				comments: false,
				hashCharacters: 'base36',
				entryFileNames: ({ name }) => (name === 'index' ? 'index.js' : '[name]-[hash].js'),
				chunkFileNames: 'part-[hash].js',
				postBanner: SHORT_NOTICE
			}
		}
	}
});

/** The bundler would wrap what a lazy part imports in functions, turning its constants into variables. */
const eagerImports: Plugin = {
	name: 'eager-imports',
	enforce: 'post',
	transform: {
		filter: { id: { exclude: /node_modules|\.css$/ }, code: 'import(' },
		handler(code) {
			const paths: string[] = [];
			const body = code.replace(
				/\bimport\(\s*(['"][^'"]+['"])\s*\)/g,
				(_, path) => `Promise.resolve(__part${paths.push(path) - 1})`
			);
			return body + paths.map((path, at) => `\nimport * as __part${at} from ${path};`).join('');
		}
	}
};

const finishScript: Plugin = {
	name: 'finish-script',
	enforce: 'post',
	generateBundle(_, bundle) {
		const [script, style] = [bundle['slidestar.js'], bundle['slidestar.css']];
		if (script.type !== 'chunk' || style.type !== 'asset') throw new Error('Unexpected bundle');
		const css = JSON.stringify(style.source).slice(1, -1).replace(/[`'$]/g, '\\$&');
		const code = script.code.replace('__ALL_CSS__', () => css);
		// The byte order mark makes the script UTF-8, whatever encoding its host page declares.
		script.code = `\uFEFF(function slidestarScript(){${code}\n})();\n${notices.asComment()}\n`;
		delete bundle['slidestar.css'];
	}
};

/** `<slide-star>` as one classic script, which is also its own worker. */
export const script = (): UserConfig => ({
	plugins: [compile(), eagerImports, notices.collect(), finishScript],
	resolve: { alias: { './solver.worker.ts?worker&inline': resolve('src/element/worker-part.ts') } },
	build: {
		target,
		emptyOutDir: false,
		reportCompressedSize: false,
		rolldownOptions: { ...keepConstants, output: { ...keepConstants.output, comments: false } },
		lib: {
			entry: 'src/element/script.ts',
			formats: ['iife'],
			name: 'slidestar',
			fileName: () => 'slidestar.js'
		}
	}
});
