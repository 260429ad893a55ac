import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { Notices } from './src/vite/notices.ts';
import { compileEarly, keepConstants, target } from './src/vite/output.ts';
import { labInFewChunks, lazyStyles } from './src/vite/site.ts';
import { dropUnused, shakeD3, slim } from './src/vite/slim.ts';

const notices = new Notices();

export default defineConfig({
	plugins: [
		slim({ hydrates: true }),
		sveltekit(),
		lazyStyles,
		labInFewChunks,
		compileEarly,
		notices.plugins()
	],
	worker: {
		rolldownOptions: keepConstants,
		plugins: () => [shakeD3, dropUnused, notices.collect()]
	},
	build: {
		target,
		reportCompressedSize: false,
		// Jekyll leaves out a file whose name begins with an underscore, as other hashes may.
		rolldownOptions: {
			optimization: keepConstants.optimization,
			output: { hashCharacters: 'base36' }
		}
	},
	test: { include: ['tests/unit/**/*.test.js'], testTimeout: 60_000 }
});
