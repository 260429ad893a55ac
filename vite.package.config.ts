import { defineConfig, type UserConfig } from 'vite';
import { modules, script } from './src/vite/element.ts';
import { Notices, SHORT_NOTICE } from './src/vite/notices.ts';
import { keepConstants } from './src/vite/output.ts';
import { shakeD3 } from './src/vite/slim.ts';

/** The library and the command, with their dependencies bundled. */
const library = (): UserConfig => ({
	plugins: [shakeD3, new Notices().plugins()],
	ssr: { noExternal: true },
	build: {
		ssr: true,
		ssrEmitAssets: true,
		rolldownOptions: {
			...keepConstants,
			input: {
				index: 'src/lib/index.ts',
				cli: 'src/cli/index.ts',
				'cli-worker': 'src/cli/worker.ts'
			},
			output: {
				...keepConstants.output,
				chunkFileNames: 'chunks/[name].js',
				postFooter: SHORT_NOTICE
			}
		}
	}
});

export default defineConfig(({ mode }) => ({
	publicDir: false,
	...({ modules, script }[mode] ?? library)()
}));
