import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from './fixtures.js';
import { serve } from './serve.js';

export { expect };

/** What A* expands on the default board, with misplaced tiles and with Manhattan distance. */
export const DEFAULT_COUNTS = [266, 80];
/** Russell and Norvig's board: 26 moves, and 1,480 expansions with Manhattan distance. */
export const TEXTBOOK = 'start="724/506/831" goal="blank-first" heuristic="manhattan"';
/** IDA* with misplaced tiles would need years for this one. */
export const ENDLESS =
	'start="14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3" goal="blank-first" panels="idastar:misplaced" max-nodes="1000"';

/** Someone else's site, on an origin of its own. */
export const test = base.extend({
	host: async ({ page, site }, use, testInfo) => {
		const folder = testInfo.outputPath('host');
		mkdirSync(folder, { recursive: true });
		const server = await serve({ '/node_modules/': 'node_modules', '/dist/': 'dist', '/': folder });
		const script = `<script src="${site}slidestar.js"></script>`;
		const put = (name, contents) => {
			writeFileSync(join(folder, name), contents);
			return `${server.origin}/${name}`;
		};
		put('favicon.ico', '');
		const write = (name, body, head = '') =>
			put(
				name,
				`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">${head}<body>${body}`
			);
		await use({
			script,
			put,
			write,
			onDisk: (name) => pathToFileURL(join(folder, name)).href,
			/** Opens a page with this body, and by default the element's script in its head. */
			open: (body, head = script) => page.goto(write('index.html', body, head))
		});
		server.close();
	}
});

/** One of the panels' `data-` attributes, as numbers. */
export const panelData = (scope, name) =>
	scope
		.locator('[data-panel]')
		.evaluateAll((panels, name) => panels.map((panel) => Number(panel.dataset[name])), name);

/** Waits until the panels have drawn these steps. */
export const expectSteps = (scope, steps) =>
	expect.poll(() => panelData(scope, 'step')).toEqual(steps);

/** Lets the page draw some frames, to show that something does not happen. */
export const frames = (page, count = 10) =>
	page.evaluate(async (count) => {
		while (count--) await new Promise(requestAnimationFrame);
	}, count);

export const centreOf = async (locator) => {
	const { x, y, width, height } = await locator.boundingBox();
	return { x: x + width / 2, y: y + height / 2 };
};

export const heightOf = async (locator) => (await locator.boundingBox()).height;
