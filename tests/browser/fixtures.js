import { test as base, expect } from '@playwright/test';
import { serve } from './serve.js';

export { expect };

/** The built site is served from a sub-folder. Any test fails on an uncaught error or a request elsewhere. */
export const test = base.extend({
	site: [
		// eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
		async ({}, use) => {
			const server = await serve({ '/course/week-3/': 'build' });
			await use(`${server.origin}/course/week-3/`);
			server.close();
		},
		{ scope: 'worker' }
	],
	baseURL: ({ site }, use) => use(site),
	/** A test adds a pattern for each error that it provokes. The browser may log one at any time. */
	provoked: [
		async ({ page }, use) => {
			const faults = [];
			page.on('pageerror', (error) => faults.push(error.message));
			page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
			page.on('request', (request) => {
				const { protocol, hostname } = new URL(request.url());
				if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(request.url());
			});
			const provoked = [];
			await use(provoked);
			expect(faults.filter((fault) => !provoked.some((kind) => kind.test(fault)))).toEqual([]);
		},
		{ auto: true }
	]
});
