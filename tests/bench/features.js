// Checks, exports and tours, each on a small and a large input.
import { spawnSync } from 'node:child_process';
import { check, formatBoard, randomBoard, solve } from '../../dist/index.js';
import { choose } from '../browser/share-page.js';
import { ms, timed } from './timing.js';
import { drawnToEnd, longTasks } from './watch.js';

/** What a plain BFS prints, for so many expansions. */
function orderFrom(start, expansions) {
	const boards = new Set([start.replaceAll('/', '')]);
	for (const board of boards) {
		if (boards.size > expansions) break;
		const blank = board.indexOf('0');
		for (const cell of [
			blank - 3,
			blank + 3,
			blank % 3 ? blank - 1 : -1,
			blank % 3 < 2 ? blank + 1 : -1
		])
			if (board[cell])
				boards.add(
					board.replace(/./g, (tile, at) => (at === blank ? board[cell] : at === cell ? 0 : tile))
				);
	}
	return [...boards]
		.slice(0, expansions)
		.map((board) => `Expanding ${board}`)
		.join('\n');
}

async function checkOnPage(page, output) {
	await page.waitForLoadState('networkidle');
	await page.getByLabel('What your program printed').focus();
	await page.evaluate((text) => {
		document.activeElement.value = text;
		document.activeElement.dispatchEvent(new Event('input', { bubbles: true }));
	}, output);
	await page.waitForTimeout(1000);
	return watched(page, async () => {
		await page.getByRole('button', { name: 'Check', exact: true }).click();
		await page.waitForFunction(() => document.querySelector('[data-report]'));
	});
}

async function watched(page, act) {
	let time;
	const long = await longTasks(page, async () => (time = await timed(act)));
	return `${ms(time)}; ${long}`;
}

export async function* measureChecks(visit, seed) {
	const [start, large] = [3, 4].map((side) =>
		formatBoard(randomBoard({ rows: side, cols: side, seed }))
	);
	const astar = { start, algorithm: 'astar', heuristic: 'manhattan' };
	const solution = (start, more) => `Path: ${solve({ start, ...more }).moves}`;
	const count = (more) => `Nodes expanded: ${solve({ ...astar, ...more }).expanded}`;
	for (const [name, settings, output] of [
		['A solution, 3×3', astar, solution(start)],
		[
			'A solution, 4×4',
			{ ...astar, start: large },
			solution(large, { algorithm: 'idastar', heuristic: 'pdb' })
		],
		['A right count', astar, count({ tieBreak: 'heap', duplicates: 'closed' })],
		['A wrong count', astar, count({ heuristic: 'manhattan-with-blank' })],
		['An order of 100', { start, algorithm: 'bfs' }, orderFrom(start, 100)],
		['An order of 30,000', { start, algorithm: 'bfs' }, orderFrom(start, 30_000)]
	]) {
		const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
		const command = () =>
			spawnSync(process.execPath, ['dist/cli.js', 'check', ...flags], { input: output });
		yield [
			name,
			ms(await timed(() => check({ ...settings, output }))),
			ms(await timed(command)),
			await visit(`check/?${new URLSearchParams(settings)}`, (page) => checkOnPage(page, output))
		];
	}
}

const EXPORTS = { 'Export this step': ['SVG', 'PNG'], 'For slides': ['GIF', 'Video', 'Images'] };

export async function* measureExports(visit, seed) {
	const start = formatBoard(randomBoard({ seed }));
	for (const [tab, formats] of Object.entries(EXPORTS))
		for (const format of formats) {
			const row = [format];
			for (const query of ['', `start=${start}&panels=bfs;astar:misplaced&`])
				row.push(
					await visit(`?${query}step=end`, async (page) => {
						await drawnToEnd(page);
						await page.getByRole('button', { name: 'Share' }).click();
						await choose(page, tab);
						const button = page.getByRole('button', { name: format });
						if (await button.isDisabled()) return 'too large, and says so';
						return watched(page, () =>
							Promise.all([page.waitForEvent('download'), button.click()])
						);
					})
				);
			yield row;
		}
}

/** From each press of a clicker to the second frame after it. */
async function clickThrough(presses) {
	let slowest = 0;
	for (; presses > 0; presses--) {
		const began = performance.now();
		document
			.querySelector('[data-presenting]')
			.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true }));
		for (let frames = 2; frames > 0; frames--) await new Promise(requestAnimationFrame);
		slowest = Math.max(slowest, performance.now() - began);
		await new Promise((resolve) => setTimeout(resolve, 400));
	}
	return slowest;
}

export async function* measureTour(visit) {
	for (const door of ['', 'embed/'])
		yield visit(`${door}?tour=intro&mode=present`, async (page) => {
			const shown = () => document.querySelector('[data-said]') && performance.now();
			const opening = await (await page.waitForFunction(shown)).jsonValue();
			return [`\`/${door}\``, ms(opening), ms(await page.evaluate(clickThrough, 28))];
		});
}
