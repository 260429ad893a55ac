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

const sentence = (page) => page.locator('[data-step-sentence]');
const litLines = (page) => page.getByRole('list', { name: 'Pseudocode' }).locator('.runs');
const cardsOf = (list) =>
	list.getByRole('option').evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));
const expectNames = (list, names) =>
	expect.poll(async () => (await cardsOf(list)).map((card) => /n\d+/.exec(card)[0])).toEqual(names);

async function choose(page, name) {
	await button(page, 'More ways to explain').click();
	await button(page, name).click();
}

async function find(page, board) {
	await openView(page, 'node');
	await page.getByRole('textbox', { name: 'Find a board' }).fill(board);
	await page.keyboard.press('Enter');
}

test('each step has its sentence, its lines of pseudocode, and OPEN and CLOSED', async ({
	page
}) => {
	await openLab(page, `${CLASSIC}&step=2`);
	await openView(page, 'step');
	await expect(sentence(page)).toContainText(
		'Step 2 expands n1 because it alone had the lowest f = 4'
	);
	await expect(sentence(page)).toContainText('Down is discarded as a duplicate of n0');
	await expect(litLines(page)).toHaveCount(7);
	await expect
		.poll(() => cardsOf(list(page, 'OPEN')))
		.toEqual([
			'n4, 2 blank 3; 1 8 4; 7 6 5, 2+3=5',
			'n5, 2 8 3; blank 1 4; 7 6 5, 2+3=5',
			'n6, 2 8 3; 1 4 blank; 7 6 5, 2+4=6',
			'n2, 2 8 3; 1 6 4; blank 7 5, 1+5=6',
			'n3, 2 8 3; 1 6 4; 7 5 blank, 1+5=6'
		]);
	await expectNames(list(page, 'CLOSED'), ['n1', 'n0']);
	await page.keyboard.press('ArrowRight');
	await expect(sentence(page)).toContainText(/Step 3 expands n4 because 2 nodes tied .* oldest/);
	await page.getByLabel('Panel to explain').selectOption('Manhattan');
	await expect(sentence(page)).toContainText(
		'Step 3 expands n4 because it alone had the lowest f = 5'
	);
});

const FIFTEEN = 'start=1,2,3,4/5,10,6,8/9,14,7,12/13,0,11,15';
for (const [address, width, height, withOpen] of [
	['./', 1280, 720, true],
	['embed/', 700, 640, true],
	['./', 375, 667, false]
])
	test(`the sentence${withOpen ? ', OPEN' : ''} and the tree are in view together at ${width}×${height}`, async ({
		page
	}) => {
		await page.setViewportSize({ width, height });
		await page.goto(`${address}?${FIFTEEN}&step=3&explain=step`);
		await expect(sentence(page)).toContainText('Step 3');
		const next = list(page, 'OPEN').getByRole('option').first();
		for (const part of [tree(page, 0), sentence(page), ...(withOpen ? [next] : [])])
			await expect(part).toBeInViewport({ ratio: 0.99 });
		await expect(next).toContainText('15');
		const [picture, words] = [
			await tree(page, 0).boundingBox(),
			await sentence(page).boundingBox()
		];
		expect(picture.height).toBeGreaterThan(140);
		expect(words.x >= picture.x + picture.width || words.y >= picture.y + picture.height).toBe(
			true
		);
	});

test('the lists and the tree share their selection', async ({ page }) => {
	await openLab(page, `${CLASSIC}&step=2&explain=step`);
	await list(page, 'OPEN').getByText('n4').click();
	await tree(page, 0).press('ArrowUp');
	await expect(selected(list(page, 'CLOSED'))).toContainText('n1');
	await expect(selected(list(page, 'OPEN'))).toHaveCount(0);
});

test('an expansion plays line by line, forwards and backwards', async ({ page }) => {
	await openLab(page, `${CLASSIC}&heuristic=manhattan&step=2&explain=step`);
	await choose(page, 'Line by line');
	await expect(litLines(page)).toHaveText([/add it to OPEN/]);
	const waiting = ['n5', 'n6', 'n2', 'n3'];
	const walk = [
		[/take the lowest f/, 'Step 3 expands n4', waiting],
		[/if n is the goal/, 'n4 is not the goal', waiting],
		[/add n to CLOSED/, 'n4 goes into CLOSED', waiting],
		[/for each child/, 'Down: tile 8 slides', waiting],
		[/discard it/, 'duplicate of n1', waiting],
		[/for each child/, 'Left: tile 2 slides', waiting],
		[/discard it/, 'becomes n7', waiting],
		[/work out its h/, 'Tile 1 adds 1', waiting],
		[/work out its h/, 'Tile 8 adds 1', waiting],
		[/work out its h/, 'h = 1+1 = 2', waiting],
		[/add it to OPEN/, 'Left adds n7', ['n7', ...waiting]]
	];
	async function press(key, [line, said, open]) {
		await page.keyboard.press(key);
		await expect(sentence(page)).toContainText(said);
		await expect(litLines(page)).toHaveText([line]);
		await expectNames(list(page, 'OPEN'), open);
	}
	for (const moment of walk) await press('ArrowRight', moment);
	await expect(page.locator('[data-announcement]')).toContainText('Left adds n7');
	for (const moment of walk.toReversed().slice(1)) await press('ArrowLeft', moment);
	await page.keyboard.press('ArrowLeft');
	await expectSteps(page, 2);
	await expect(litLines(page)).toHaveText([/add it to OPEN/]);
});

test('Play goes by lines too, and waits at the question', async ({ page }) => {
	await openLab(page, `${CLASSIC}&heuristic=manhattan&step=3&explain=step&line=2&quiz&speed=20`);
	await expect(sentence(page)).toContainText('n4 is not the goal');
	await expect(tree(page, 0)).toHaveAttribute('data-nodes', '7');
	await button(page, 'Play').click();
	await expect(sentence(page)).toContainText('Which node is next?');
	await expect(button(page, 'Play')).toBeVisible();
	await expect(tree(page, 0)).toHaveAttribute('data-nodes', '9');
	await expectSteps(page, 3);
});

test('the question of which is next hides the answer until the next press', async ({ page }) => {
	await openLab(page, `${CLASSIC}&heuristic=misplaced&step=2&explain=step`);
	await choose(page, 'Ask which is next');
	await expectNames(list(page, 'OPEN'), ['n2', 'n3', 'n4', 'n5', 'n6']);
	await expect(sentence(page)).toContainText('Which node is next?');
	await list(page, 'OPEN').getByText('n6').click();
	await expectSteps(page, 2);
	await page.keyboard.press('PageDown');
	await expect(sentence(page)).toContainText('Not n6 (2+4=6). Step 3 expands n4');
	await page.keyboard.press('PageUp');
	await expect(sentence(page)).toContainText('Which node is next?');
	await expectSteps(page, 2);
});

test('Run until stops at a rise of f or at a board, or says that nothing comes', async ({
	page
}) => {
	await openLab(page, `${CLASSIC}&heuristic=misplaced&step=0&explain=step`);
	await choose(page, 'Run until…');
	const form = page.getByRole('form', { name: 'Run until' });
	await button(form, 'Run').click();
	await expect(form.getByRole('status')).toHaveText('f rises at step 3, with n4.');
	await form.getByRole('combobox').selectOption('this board is generated');
	await form.getByRole('textbox').fill('123/804/765');
	await page.keyboard.press('Enter');
	await expect(form.getByRole('status')).toHaveText('Step 5 generates n11.');
	await form.getByRole('combobox').selectOption('a node is reopened');
	await button(form, 'Run').click();
	await expect(form.getByRole('status')).toHaveText('That does not happen after step 5.');
	await expectSteps(page, 5);
	await page.keyboard.press('Escape');
	await expect(form).toHaveCount(0);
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

test('a list of 100,000 boards draws few, and reaches its last', async ({ page }) => {
	await openLab(page, 'start=867254301&algorithm=bfs&step=100000');
	await openView(page, 'step');
	const closed = list(page, 'CLOSED');
	await expect(closed.getByRole('option').first()).toHaveAttribute('aria-setsize', '100000');
	await closed.press('End');
	await expect(selected(closed)).toHaveAccessibleName(/^n0, 8 6 7; 2 5 4; 3 blank 1/);
	await expect(selected(closed)).toBeInViewport();
	expect(await closed.getByRole('option').count()).toBeLessThan(20);
	await expectSteps(page, 100_000);
	// Quick steps in so large a tree are explained once they come to rest.
	for (let press = 0; press < 5; press++) await page.keyboard.press('.');
	await expect(sentence(page)).toContainText('Step 100,005 expands');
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
	await expectNames(list(page, 'Path from the start'), ['n0', 'n1', 'n4']);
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

test('Find a board finds its own example, and speaks Chinese throughout', async ({ page }) => {
	await openLab(page, 'step=0&explain=node&lang=zh');
	const field = page.getByRole('search').getByRole('textbox');
	const [example] = /[\d/]+$/.exec(await field.getAttribute('placeholder'));
	await field.fill(example);
	await field.press('Enter');
	const lines = page.locator('[data-inspector] > :is(p, .title, ul)');
	await expect(lines.last()).toContainText('生成于');
	expect((await lines.allTextContents()).join('')).not.toMatch(/[,.:;]/);
	await field.fill('876/543/210');
	await field.press('Enter');
	await expect(page.getByRole('alert')).toHaveText('没有面板生成过此棋局。');
	await page.getByRole('banner').getByRole('combobox').selectOption('en');
	await expect(page.getByRole('alert')).toHaveText('No panel has generated this board.');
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

	await tree(page, 0).press('ArrowDown');
	await expect(panel(page, 1)).toContainText('Same board here');
	await expect(panel(page, 1)).toContainText('In colour');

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

test('a stuck climb shows its neighbours, none of them lower, and h over time', async ({
	page
}) => {
	await openLab(page, 'start=182543076&panels=hill-climbing:manhattan&step=end&explain=step');
	await expect(sentence(page)).toContainText(
		'no child is lower than h = 7, so the search is stuck'
	);
	await expect
		.poll(() => cardsOf(list(page, 'Neighbours of n2')))
		.toEqual(
			[/^Up, n3, .*h=8$/, /^back, n0, .*h=8$/, /^Right, n4, .*h=8$/].map(expect.stringMatching)
		);
	await expect(page.locator('[data-chart=h]').getByRole('img')).toHaveAccessibleName(/: 7$/);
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
		['ArrowDown', 'n0, start, g = 0, h = 4, f = 4, expanded at step 1. 2 8 3; 1 6 4; 7 blank 5.'],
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

test('hidden values are not spoken either', async ({ page }) => {
	await openLab(page, `${CLASSIC}&step=0&values=hidden`);
	await page.keyboard.press('ArrowRight');
	await expect(page.locator('[data-announcement]')).toHaveText('Step 1 expands n0.');
});

test('the views open on a phone', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await openLab(page, 'step=end');
	await find(page, '123/456/780');
	await expect(page.locator('[data-inspector]')).toContainText('g = 14, h = 0');
	for (const name of ['step', 'compare']) await expect(await openView(page, name)).toBeInViewport();
	await expect(page.getByText('C* = 14')).toHaveCount(2);
	await expectNoSidewaysScroll(page);
});

test('with reduced motion, nothing plays until it is asked to', async ({ page }) => {
	await page.emulateMedia({ reducedMotion: 'reduce' });
	await openLab(page);
	expect(await button(page, 'Pause').count()).toBe(0);
	await expectSteps(page, 266, 80);
	await button(panel(page, 1), 'Play solution').click();
	await expect(button(page, 'Play the moves')).toBeVisible();
	await button(page, 'Next move').click();
	expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a double click on Present presents, and presses nothing that moves under it', async ({
	page
}) => {
	await page.setViewportSize({ width: 1366, height: 650 });
	await openLab(page, 'step=20');
	await button(page, 'Present').dblclick({ delay: 100 });
	await expect(page.locator('[data-presenting]')).toBeVisible();
	await expect(button(page, 'More')).toHaveAttribute('aria-expanded', 'false');
});
