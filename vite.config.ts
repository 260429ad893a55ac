import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { keepConstants } from './vite.package.config.ts';

export default defineConfig({
	plugins: [sveltekit()],
	worker: { rolldownOptions: keepConstants },
	test: { include: ['tests/unit/**/*.test.js'], testTimeout: 60_000 }
});
