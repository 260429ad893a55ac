import { readFile } from 'node:fs/promises';
import { csvParse } from 'd3';
import { expect, test } from './fixtures.js';
import { button, estimates, expectStored, expectTotals, PHONE, query } from './lab-page.js';

const BLANK_LAST = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const remark = (page) => page.locator('[data-remark]');
const pick = (page, node) => page.locator(`[data-frontier] [data-node="${node}"]`).click();

async function answer(page, h, f) {
	await page.getByLabel('h =').fill(String(h));
	await page.getByLabel('f =').fill(String(f));
	await page.keyboard.press('Enter');
}

/** The board being asked about, as a screen reader hears it. */
async function askedBoard(page) {
	const label = await page.locator('[data-estimate] [role=img]').first().getAttribute('aria-label');
	return label
		.split(':')[1]
		.match(/\d+|blank/g)
		.map((tile) => Number(tile) || 0);
}

test('wrong answers get their reason, and a tie is no mistake', async ({ page }) => {
	await page.goto('./?mode=practice&start=283164705&goal=spiral&heuristic=misplaced');
	const tree = page.getByRole('group', { name: 'The search tree so far' });
	await expect(tree).toContainText('?');
	await expect(tree).not.toContainText('=');
	await answer(page, 'four', 4);
	await expect(page.getByRole('alert')).toHaveText('Type a number in each box.');
	await answer(page, 5, 5);
	await expect(remark(page)).toContainText('Your h is too high. Did you count the blank?');
	await answer(page, 4, 4);
	await pick(page, 0);
	await answer(page, 3, 3);
	await expect(remark(page)).toContainText('Did you leave out g?');
	for (const h of [3, 5, 5]) await answer(page, h, h + 1);
	await pick(page, 2);
	await expect(remark(page)).toHaveText('Not n2: its f is 6; another node has 4.');
	await pick(page, 1);
	for (const h of [3, 3, 4]) await answer(page, h, h + 2);
	await pick(page, 5);
	await expect(remark(page)).toContainText('No mistake: n5 and n4 both have f = 5');

	await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
	const score = page.getByText('6 of 9 right at the first try');
	await expect(score).toBeVisible();
	await page.reload();
	await expect(score).toBeVisible();
	await page.getByRole('link', { name: 'Examples' }).click();
	await expect(score).toBeHidden();
	await page.goBack();
	await expect(score).toBeVisible();
});

test('a double click answers one question, and the help has the weight', async ({ page }) => {
	await page.goto('./?mode=practice&start=123405786&algorithm=bfs');
	await page.locator('[data-node="0"]').dblclick();
	await expect.poll(() => query(page).answers).toBe('n0');
	await page.goto('./?mode=practice&weight=2');
	await expect(page.getByText('f = g + 2·h')).toBeVisible();
	for (const box of ['h =', 'f =']) await page.getByLabel(box).fill('99');
	await button(page, 'Check').dblclick();
	await expect.poll(() => query(page).answers).toBe('99:99');
});

test('BFS takes the oldest node, and a wrong pick stays marked until the right one', async ({
	page
}) => {
	await page.goto('./?mode=practice&start=123405786&algorithm=bfs');
	for (const node of [0, 1, 2, 3, 4, 12]) await pick(page, node);
	await expect(remark(page)).toContainText('Not n12: another node has waited longer');
	const marked = page.getByRole('button', { name: /^Wrong/ });
	await expect(marked).toHaveAttribute('data-node', '12');
	await pick(page, 6);
	await expect(remark(page)).toContainText('No mistake: n6 and n5');
	await expect(marked).toHaveCount(0);
});

test('on a phone the working, shown after two misses, leaves the reason in sight', async ({
	page
}) => {
	await page.setViewportSize(PHONE);
	await page.goto('./?mode=practice&level=2');
	const figures = page.locator('.questions figure');
	await answer(page, 99, 99);
	await expect(figures).toHaveCount(2);
	await answer(page, 98, 98);
	await expect(figures).toHaveCount(3);
	await expect(remark(page)).toBeInViewport({ ratio: 1 });
});

test('in a low window the reason for a miss is brought into sight', async ({ page }) => {
	await page.setViewportSize({ width: 667, height: 375 });
	await page.goto('./?mode=practice');
	await button(page, 'Check').evaluate((check) => check.scrollIntoView({ block: 'end' }));
	await answer(page, 99, 99);
	await expect(remark(page)).toContainText('too high');
	await expect(remark(page)).toBeInViewport({ ratio: 0.95 });
});

test('a seeded exercise is played to its score, with one slip', async ({ page, context }) => {
	await context.grantPermissions(['clipboard-read', 'clipboard-write']);
	await page.goto('./?mode=practice&level=2&seed=5');
	const start = await askedBoard(page);
	await answer(page, 99, 99);
	const score = page.locator('[data-score]');
	const nodes = [];
	let [g, questions, taken] = [0, 0, []];
	for (;;) {
		await expect(page.locator('[data-score], [data-estimate], [data-frontier]')).toBeVisible();
		if (await score.isVisible()) break;
		if (await page.locator('[data-estimate]').isVisible()) {
			const h = estimates(await askedBoard(page), BLANK_LAST).manhattan;
			nodes.push({ node: nodes.length, g, h });
			await answer(page, h, g + h);
			questions++;
		} else {
			const waiting = nodes.filter((node) => !taken.includes(node));
			const [next] = waiting.sort((a, b) => a.g + a.h - b.g - b.h || a.h - b.h);
			await pick(page, next.node);
			taken.push(next);
			g = next.g + 1;
			if (waiting.length > 1) questions++;
		}
		await expect(remark(page)).toContainText('Right');
	}
	await expect(score).toHaveText(`Your score: ${questions - 1} of ${questions}`);
	await expect(
		page.getByText(`in ${g - 1} moves, after ${taken.length - 1} expansions`)
	).toBeVisible();

	await button(page, 'Copy link to hand in').click();
	await expect(page.getByText('Copied')).toBeAttached();
	const link = await page.evaluate(() => navigator.clipboard.readText());
	await page.goto('about:blank');
	await page.goto(link);
	await expect(score).toHaveText(`Your score: ${questions - 1} of ${questions}`);
	await expect(page.locator('[data-mistakes] li')).toHaveText([
		/For n0 you gave h\s=\s99, f\s=\s99/
	]);
	await button(page, 'Replay the answers').click();
	await expect(remark(page)).toContainText('Your h is too high');
	await button(page, 'Next answer').click();
	await expect(remark(page)).toContainText('Right: n0');
	await button(page, 'Close').click();

	await button(page, 'Watch it in the lab').click();
	await expectTotals(page, taken.length - 1);
	await expect(page.getByLabel('Heuristic of panel 1')).toHaveValue('manhattan');
	expect(query(page).start.replaceAll('/', '')).toBe(start.join(''));
});

test('the link for a class sets the same exercise', async ({ page, context }) => {
	await context.grantPermissions(['clipboard-read', 'clipboard-write']);
	await page.goto('./?mode=practice');
	const first = await askedBoard(page);
	await page.getByLabel('Hard').check();
	await button(page, 'New exercise').click();
	await expect.poll(() => askedBoard(page)).not.toEqual(first);
	const board = await askedBoard(page);
	await button(page, 'Copy link for a class').click();
	await expect(page.getByText('Copied')).toBeAttached();
	await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
	await expect(page.getByText('Level 3')).toBeVisible();
	expect(await askedBoard(page)).toEqual(board);
});

test('the element tells its page the score, once', async ({ page }) => {
	await page.goto('./examples/');
	await page.addScriptTag({ url: '../slidestar.js' });
	await page.evaluate(() => {
		window.scores = [];
		document.addEventListener('score', ({ detail }) => window.scores.push(detail));
		document.body.innerHTML = '<slide-star mode="practice" start="123456708"></slide-star>';
	});
	for (const [h, f] of [
		[2, 2],
		[1, 1]
	])
		await answer(page, h, f);
	await pick(page, 0);
	for (const h of [2, 2, 0]) await answer(page, h, h + 1);
	await pick(page, 3);
	await expect(page.locator('[data-score]')).toHaveText('Your score: 4 of 5');
	expect(await page.evaluate(() => window.scores)).toEqual([
		{
			right: 4,
			asked: 5,
			query: '?start=123/456/708&mode=practice&answers=2:2,1:1,n0,2:3,2:3,0:1,n3'
		}
	]);
});

test('a class set gives each student a link, a worksheet and a key', async ({ page }) => {
	await page.addInitScript(() => (window.print = () => {}));
	await page.goto('./?mode=practice');
	await page.getByRole('link', { name: 'Make a class set' }).click();
	await page.getByLabel('Their names').fill('=1+1\n<b>Lan</b>\nMinh');
	await expect(page.locator('[data-class-set]')).toContainText('3 different exercises');
	await expectStored(page);
	await page.reload();
	await expect(page.locator('[data-class-set]')).toContainText('3 different exercises');
	const download = page.waitForEvent('download');
	await button(page, 'Download the links (CSV)').click();
	const rows = csvParse((await readFile(await (await download).path(), 'utf8')).slice(1));
	expect(rows.map(({ student }) => student)).toEqual(["'=1+1", '<b>Lan</b>', 'Minh']);

	await button(page, 'Print keys').click();
	const key = page.locator('[data-paper] [data-sheet]').nth(1);
	await expect(key).toContainText('<b>Lan</b>');
	await expect(key.locator('tbody tr')).toHaveCount(Number(rows[1].expanded) + 1);
	await page.goto(rows[1].link);
	expect((await askedBoard(page)).join('')).toBe(rows[1].start.replace(/\D/g, ''));
});
