import { readFile } from 'node:fs/promises';
import { formatBoard, parseBoard, solve } from '../../dist/index.js';
import { expect, test } from './fixtures.js';
import {
	button,
	expectNoSidewaysScroll,
	expectSteps,
	expectTotals,
	offer,
	panel,
	PHONE,
	query
} from './lab-page.js';

async function download(page, link) {
	const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
	return readFile(await file.path(), 'utf8');
}

test.describe('experiment', () => {
	const status = (page) => page.locator('[data-experiment]');
	async function run(page) {
		await button(page, 'Run').click();
		await expect(status(page)).toHaveAttribute('data-experiment', 'finished', { timeout: 45_000 });
	}
	async function runs(page) {
		const csv = await download(page, button(page, 'Every run (CSV)'));
		const [heading, ...rows] = csv
			.trim()
			.split(/\r?\n/)
			.map((line) => line.split(','));
		const named = rows.map((row) => Object.fromEntries(heading.map((name, at) => [name, row[at]])));
		return named.map(({ board, solver, expanded }) => ({
			start: formatBoard(parseBoard(board)),
			solver,
			expanded
		}));
	}

	test('the classic five give findings, charts and files that agree with the library', async ({
		page
	}) => {
		await page.goto('experiment/');
		await run(page);
		await expect(page.locator('[data-findings]')).toContainText(
			/The 30 starts.*(was|were) fastest.*Within A\*, Manhattan expanded [\d.]+× fewer/s
		);
		await expect(page.locator('[data-figure]')).toHaveCount(4);
		const all = await runs(page);
		expect(all).toHaveLength(150);
		for (const { solver, start, expanded } of all) {
			const [algorithm, heuristic] = solver.split(':');
			expect(Number(expanded)).toBe(solve({ start, algorithm, heuristic }).expanded);
		}
		expect(await download(page, button(page, 'Markdown'))).toMatch(/\| *IDS/);
		expect(await download(page, button(page, 'LaTeX'))).toContain('\\begin{tabular}');
		const svg = await download(page, button(page, 'Save as SVG: Time by solver'));
		await page.evaluate(async (svg) => {
			const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
			await Object.assign(new Image(), { src }).decode();
		}, svg);
	});

	test('the address reproduces it, and a point opens its board in the lab', async ({ page }) => {
		const counts = async () => (await runs(page)).map(({ start, expanded }) => [start, expanded]);
		await page.goto('experiment/?panels=astar:misplaced;astar:manhattan');
		await page.getByLabel('How many').fill('4');
		await page.getByLabel('Seed').fill('9');
		await run(page);
		const first = await counts();
		await expect(page).toHaveURL(/count=4&seed=9/);
		await page.reload();
		await run(page);
		expect(await counts()).toEqual(first);

		const chart = page.getByRole('application', { name: 'Solver against solver' });
		await chart.press('ArrowRight');
		const [lab] = await Promise.all([
			page.waitForEvent('popup'),
			chart.locator('circle').click({ force: true })
		]);
		await expect(panel(lab, 1)).toBeVisible();
		await expectTotals(
			lab,
			...first.filter(([start]) => start === query(lab).start).map(([, expanded]) => expanded)
		);
	});

	test('unsolvable starts and runs at a limit are counted, not dropped', async ({ page }) => {
		await page.goto('experiment/?panels=astar&max-nodes=500');
		await page.getByLabel('Starts', { exact: true }).selectOption('list');
		const boards = page.getByLabel('Paste or drop boards');
		await offer(boards, 'drop', '182543076\n867254301\n123456870\n', { asFile: true });
		await expect(boards).not.toBeEmpty();
		await run(page);
		await expect(page.locator('[data-findings]')).toContainText('stopped at a limit in 1 run');
		await expect(page.locator('[data-findings]')).toContainText('1 start cannot reach the goal');
	});

	test('cancelling keeps what is done, and another run can follow', async ({ page }) => {
		await page.goto('experiment/?panels=bfs&starts=all');
		await button(page, 'Run').click();
		await expect(page.locator('[data-table=summary]')).toBeVisible();
		await button(page, 'Cancel').click();
		await expect(status(page)).toContainText(/[1-9][\d,]* of 181,440 runs\s*·\s*cancelled/);
		await expect(page.locator('[data-table=summary]')).toBeVisible();
		await expect(page.getByRole('alert')).toHaveCount(0);
		await page.getByLabel('Size').fill('2x2');
		await run(page);
		await expect(status(page)).toContainText('12 of 12 runs');
	});
});

test('heuristics are checked on every board, and a misled A* opens in the lab', async ({
	page
}) => {
	const answer = (name) => page.locator(`[data-answer=${name}]`);
	await page.goto('heuristics/');
	await expect(page.locator('[data-answer] h2')).toHaveText([
		'Admissible',
		'Consistent',
		'Dominates Misplaced tiles'
	]);
	await expect(page.locator('[data-means]')).toContainText('Its mean is 14,');
	await page.getByLabel('Heuristic or formula').fill('alert(1)');
	await page.keyboard.press('Enter');
	await expect(page.getByRole('alert')).toContainText('A formula cannot use');
	await button(page, 'misplaced-with-blank').click();
	await expect(answer('admissible')).toContainText('overestimates on 78 boards');
	await button(page, 'max(misplaced, 2*manhattan)').click();
	const misled = page.locator('[data-misled] a');
	const [, found, shortest] = /returns (\d+) moves here, where (\d+)/.exec(
		await misled.textContent()
	);
	await misled.click();
	await expect(panel(page, 0)).toContainText(`${found} moves, not guaranteed`);
	await expect(panel(page, 1)).toContainText(`${shortest} moves, guaranteed`);
});

test('every lesson has a live lab, and the proof’s node follows the step', async ({ page }) => {
	await page.goto('learn/');
	await expect(page.locator('[data-lesson-lab]')).toHaveCount(9);
	for (const figure of await page.locator('[data-lesson-lab]').all()) {
		await figure.scrollIntoViewIfNeeded();
		await expect(panel(figure, 0)).toHaveAttribute('data-status', /solv/);
	}
	const proof = page.locator('[data-lesson-lab=proof]');
	const before = await page.locator('[data-witness]').textContent();
	await button(proof, 'Jump to the end (End)').click();
	await expect(page.locator('[data-witness]')).not.toHaveText(before);
	await proof.getByRole('link', { name: 'Open in the lab' }).click();
	await expectSteps(page, 80);
});

test('an example opens with the counts that it quotes, in the chosen theme', async ({ page }) => {
	await page.goto('examples/');
	const example = page.getByRole('listitem').filter({ hasText: 'Columbia' });
	await expect(example).toContainText('54,094, 51,015 and 696');
	await button(page, 'Switch to the dark theme').click();
	await example.getByRole('link').click();
	await expectTotals(page, 54_094, 51_015, 696);
	expect(query(page).theme).toBe('dark');
});

test('on a phone the menu reaches every page, and none scrolls sideways', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await page.goto('./?step=0');
	for (const name of [
		'Examples',
		'Learn',
		'Practice',
		'Check my work',
		'Experiment',
		'Heuristics'
	]) {
		await button(page, 'Menu').click();
		await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).click();
		await expect(page).toHaveTitle(`${name} · Slidestar`);
		await expectNoSidewaysScroll(page);
	}
});

test('on a phone no lesson’s lab is cut off by its frame', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await page.goto('learn/');
	for (const figure of await page.locator('[data-lesson-lab]').all()) {
		await figure.scrollIntoViewIfNeeded();
		await expect(panel(figure, 0)).toHaveAttribute('data-status', /solv/);
		const lab = figure.getByRole('group', { name: 'Search lab' });
		await expect.poll(() => lab.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
	}
});
