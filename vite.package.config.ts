import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, parseAst, type Plugin, type UserConfig } from 'vite';

/** Top-level constants must stay constants: the search loops are much slower over variables. */
export const keepConstants = {
	output: { topLevelVar: false },
	optimization: { inlineConst: { mode: 'all', pass: 2 } }
} as const;

const finishScript: Plugin = {
	name: 'finish-script',
	enforce: 'post',
	generateBundle(_, bundle) {
		const [script, style] = [bundle['slidestar.js'], bundle['slidestar.css']];
		if (script.type !== 'chunk' || style.type !== 'asset') throw new Error('Unexpected bundle');
		const css = JSON.stringify(style.source).slice(1, -1).replace(/[`'$]/g, '\\$&');
		// The byte order mark makes the script UTF-8, whatever encoding its host page declares.
		script.code = `\uFEFF(function slidestarScript(){${script.code}\n})();`.replace(
			'__COMPONENT_CSS__',
			() => css
		);
		delete bundle['slidestar.css'];
	}
};

/** Each d3 package is one file, where every ramp and curve made by a call would be kept, used or not. */
const shakeD3: Plugin = {
	name: 'shake-d3',
	transform: {
		filter: { id: /d3-[\w-]+\.mjs$/ },
		handler: (code) =>
			parseAst(code)
				.body.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
				.flatMap(({ init }) => (init?.type === 'CallExpression' ? init : []))
				.reduceRight(
					(text, { start, end }) =>
						`${text.slice(0, start)}/*#__PURE__*/ (() => ${text.slice(start, end)})()${text.slice(end)}`,
					code
				)
	}
};

/** The library and the command, with their dependencies bundled. */
const library: UserConfig = {
	ssr: { noExternal: true },
	build: {
		ssr: true,
		rolldownOptions: {
			...keepConstants,
			input: {
				index: 'src/lib/index.ts',
				cli: 'src/cli/index.ts',
				'cli-worker': 'src/cli/worker.ts'
			},
			output: { ...keepConstants.output, chunkFileNames: 'chunks/[name].js' }
		}
	}
};

/** `<slide-star>` as one classic script. */
const element: UserConfig = {
	plugins: [
		svelte({
			compilerOptions: { discloseVersion: false, cssHash: ({ hash, css }) => `s${hash(css)}` }
		}),
		shakeD3,
		finishScript
	],
	resolve: { alias: { './solver.worker.ts?worker&inline': resolve('src/element/worker-part.ts') } },
	build: {
		emptyOutDir: false,
		rolldownOptions: { output: keepConstants.output },
		lib: {
			entry: 'src/element/index.ts',
			formats: ['iife'],
			name: 'slidestar',
			fileName: () => 'slidestar.js'
		}
	}
};

export default defineConfig(({ mode }) => ({
	publicDir: false,
	...(mode === 'element' ? element : library)
}));
