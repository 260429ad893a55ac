import { expect, test } from './fixtures.js';
import {
	button,
	expectNoSidewaysScroll,
	expectSteps,
	openLab,
	openView,
	panel,
	PHONE,
	tree
} from './lab-page.js';

/** The textbook tree. With misplaced tiles, f is 4 at n0; 4, 6, 6 at n1–n3; 5, 5, 6 at n4–n6. */
const CLASSIC = 'start=283164705&goal=spiral';

const list = (page, name) => page.getByRole('listbox', { name });
const selected = (list) => list.getByRole('option', { selected: true });

async function find(page, board) {
	await openView(page, 'node');
	await page.getByRole('textbox', { name: 'Find a board' }).fill(board);
	await page.keyboard.press('Enter');
}

test('each step has its sentence, its lines of pseudocode, and OPEN and CLOSED', async ({
	page
}) => {
	await openLab(page, `${CLASSIC}&step=2`);
	await openView(page, 'lists');
	const sentence = page.locator('[data-step-sentence]');
	await expect(sentence).toContainText(/Step 2 expands n1 because it alone had the lowest f = 4/);
	await expect(sentence).toContainText(/down is discarded as a duplicate of n0/i);
	await expect(page.getByRole('list', { name: 'Pseudocode' })).toContainText(
		'discard it, runs in this step'
	);
	await expect(list(page, 'OPEN').getByRole('option')).toHaveText([
		'n4 203/184/765 2+3=5',
		'n5 283/014/765 2+3=5',
		'n6 283/140/765 2+4=6',
		'n2 283/164/075 1+5=6',
		'n3 283/164/750 1+5=6'
	]);
	await expect(list(page, 'CLOSED').getByRole('option')).toHaveText([/n1 /, /n0 /]);
	await page.keyboard.press('ArrowRight');
	await expect(sentence).toContainText(/Step 3 expands n4 because 2 nodes tied .* oldest/);
	await page.getByRole('radio', { name: 'Manhattan' }).check();
	await expect(sentence).toContainText('Step 3 expands n4 because it alone had the lowest f = 5');
});

test('the lists and the tree share their selection', async ({ page }) => {
	await openLab(page, `${CLASSIC}&step=2`);
	await openView(page, 'lists');
	await list(page, 'OPEN').getByText('n4').click();
	await tree(page, 0).press('ArrowUp');
	await expect(selected(list(page, 'CLOSED'))).toContainText('n1 ');
	await expect(selected(list(page, 'OPEN'))).toHaveCount(0);
});

test('a node shows its board and costs under the pointer, and is inspected from there', async ({
	page
}) => {
	await openLab(page, `${CLASSIC}&step=0`);
	const { x, y, width, height } = await tree(page, 0).boundingBox();
	const tip = page.locator('[data-node-tip]');
	// The start is somewhere down the middle.
	let down = 0;
	await expect(async () => {
		await page.mouse.move(x + width / 2, y + ((down += 30) % height));
		await expect(tip).toBeVisible({ timeout: 100 });
	}).toPass({ intervals: [0] });
	await expect(tip).toContainText(/g = 0\s*h = 4\s*f = 4/);
	await expect(tip.getByRole('img')).toHaveAccessibleName('n0: 2 8 3; 1 6 4; 7 blank 5');
	await page.mouse.down();
	await page.mouse.up();
	await button(tip, 'Inspect').click();
	await expect(page.locator('[data-inspector]')).toContainText('n0 in Misplaced');
});

test('a list of 100,000 rows draws few, and reaches its last', async ({ page }) => {
	await openLab(page, 'start=867254301&algorithm=bfs&step=100000');
	await openView(page, 'lists');
	const closed = list(page, 'CLOSED');
	await expect(closed.getByRole('option').first()).toHaveAttribute('aria-setsize', '100000');
	await closed.press('End');
	await expect(selected(closed)).toContainText('n0 867/254/301');
	await expect(selected(closed)).toBeInViewport();
	expect(await closed.getByRole('option').count()).toBeLessThan(20);
	await expectSteps(page, 100_000);
});

test('a board is found, inspected tile by tile, and marked in the other panel', async ({
	page
}) => {
	await openLab(page, `${CLASSIC}&tie-break=fifo&step=0`);
	await find(page, '2 _ 3 / 1 8 4 / 7 6 5');
	await expectSteps(page, 2, 2);
	const inspector = page.locator('[data-inspector]');
	await expect(inspector).toContainText('n4 in Misplaced: g = 2, h = 3, f = 5');
	await expect(inspector.locator('[data-heuristic=manhattan] svg')).toHaveAccessibleName(
		'tile 1 adds 1, tile 2 adds 1, tile 8 adds 1'
	);
	await expect(list(page, 'Path from the start').getByRole('option')).toHaveText([
		/^Start n0/,
		/^Up n1/,
		/^Up n4/
	]);
	await expect(panel(page, 1)).toContainText('Same board here: h = 3, expanded at step 3');
	await button(inspector, 'step 3').first().click();
	await expectSteps(page, 3, 3);

	await find(page, '083/214/765');
	await expect(panel(page, 1)).toContainText('This search never reaches the selected board');
	await find(page, '876/543/210');
	await expect(page.getByRole('alert')).toHaveText('No panel has generated this board.');
	await find(page, '12/30');
	await expect(page.getByRole('alert')).toHaveText('That board is 2×2, but the search is on 3×3.');
});

test('the inspector shows the groups of a pattern database, whose shares make h', async ({
	page
}) => {
	const start = '14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15';
	await openLab(page, `start=${start}&goal=blank-first&panels=idastar:pdb&step=1`);
	await find(page, start);
	const figures = page.locator('[data-heuristic=pdb] svg');
	await expect(figures).toHaveCount(2);
	const shares = await figures.evaluateAll((figures) =>
		figures.map(({ ariaLabel }) => ariaLabel.match(/\d+(?= move)/g).map(Number))
	);
	const h = Math.max(...shares.map((groups) => groups.reduce((sum, share) => sum + share)));
	await expect(page.locator('[data-inspector]')).toContainText(`g = 0, h = ${h},`);
});

test('the difference between two panels is highlighted and charted', async ({ page }) => {
	await openLab(
		page,
		'start=724506831&goal=blank-first&panels=astar;astar:tie-break=fifo&step=end'
	);
	const [few, many] = await page
		.locator('[data-panel]')
		.evaluateAll((panels) => panels.map(({ dataset }) => +dataset.expanded));
	await openView(page, 'compare');
	await page.getByRole('switch').check();
	await expect(panel(page, 1)).toContainText(
		`In colour: ${(many - few).toLocaleString('en')} nodes`
	);

	const byF = page.locator('[data-chart=f]');
	await expect(byF.getByText('C* = 26')).toHaveCount(2);
	const bars = [
		...(await byF.getByRole('img').first().getAttribute('aria-label'))
			.replaceAll(',', '')
			.matchAll(/f (\d+): (\d+) of/g)
	];
	const expanded = (wanted) =>
		bars.reduce((sum, [, f, count]) => sum + (wanted(+f) ? +count : 0), 0);
	expect([expanded((f) => f < 26), expanded((f) => f === 26), expanded((f) => f > 26)]).toEqual([
		1451,
		few - 1451,
		0
	]);

	await page.locator('[data-timeline]').press('Home');
	await page.keyboard.press('ArrowRight');
	await expect(page.locator('[data-chart=frontier]').getByRole('img')).toHaveAccessibleName(
		/: 4; .*: 4$/
	);
});

test('IDS has a chart of its iterations', async ({ page }) => {
	await openLab(page, `${CLASSIC}&algorithm=ids&step=end`);
	await openView(page, 'compare');
	await expect(page.locator('[data-chart=iterations]').getByRole('img')).toHaveAccessibleName(
		/bound 0: 1 node; bound 1: 3 nodes; bound 2: 8 nodes; bound 3: 18 nodes;/
	);
});

test('the keyboard walks the tree, and each node and step is announced', async ({ page }) => {
	await openLab(page, `${CLASSIC}&step=2`);
	await tree(page, 0).focus();
	for (const [key, said] of [
		['ArrowDown', 'n0, Start, g = 0, h = 4, f = 4, expanded at step 1. 2 8 3; 1 6 4; 7 blank 5.'],
		['ArrowUp', 'The start has no parent.'],
		['ArrowDown', /^n1, Up/],
		['ArrowRight', /^n2, Left, g = 1, h = 5, f = 6, frontier/],
		['ArrowDown', 'No children at this step.'],
		['ArrowLeft', /^n1, Up/],
		['.', /^Step 3 expands n4/]
	]) {
		await page.keyboard.press(key);
		await expect(page.locator('[data-announcement]')).toHaveText(said);
	}
	await page.keyboard.press('Enter');
	await expect(page.locator('[data-inspector]')).toContainText('n1 in Misplaced');
	await button(page, 'Close the explanations').press('Enter');
	await expect(button(page, 'Explain')).toBeFocused();
});

test('the views open on a phone', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await openLab(page, 'step=end');
	await find(page, '123/456/780');
	await expect(page.locator('[data-inspector]')).toContainText('g = 14, h = 0');
	for (const name of ['lists', 'compare'])
		await expect(await openView(page, name)).toBeInViewport();
	await expect(page.getByText('C* = 14')).toHaveCount(2);
	await expectNoSidewaysScroll(page);
});

test('with reduced motion, nothing plays until it is asked to', async ({ page }) => {
	await page.emulateMedia({ reducedMotion: 'reduce' });
	await openLab(page);
	expect(await button(page, 'Pause').count()).toBe(0);
	await expectSteps(page, 266, 80);
	await button(panel(page, 1), 'Play solution').click();
	await expect(button(page.getByRole('dialog'), 'Play')).toBeVisible();
	await button(page, 'Next move').click();
	expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
