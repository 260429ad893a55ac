import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin, type UserConfig } from 'vite';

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
		// In ASCII, the script reads the same whatever encoding its host page declares.
		script.code = `(function slidestarScript(){${script.code}\n})();`
			.replace('__COMPONENT_CSS__', () => css)
			.replace(
				/[\u0080-\uffff]/g,
				(sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`
			);
		delete bundle['slidestar.css'];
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
		finishScript
	],
	resolve: { alias: { './solver.worker.ts?worker&inline': resolve('src/element/worker-part.ts') } },
	build: {
		emptyOutDir: false,
		// Each of d3's colour ramps is made by a call, which would keep the unused ones.
		rolldownOptions: {
			output: keepConstants.output,
			treeshake: { manualPureFunctions: ['ramp', 'colors'] }
		},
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
