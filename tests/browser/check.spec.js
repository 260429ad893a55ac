import { expect, test } from './fixtures.js';
import { button, expectSteps, PHONE } from './lab-page.js';

const report = (page) => page.locator('[data-report]');
async function check(page, label, text) {
	await page.getByLabel(label).fill(text);
	await button(page, 'Check').click();
}

test('a solution is legal, reaches the goal and is shortest, or goes wrong somewhere', async ({
	page
}) => {
	await page.goto('check/?start=283164705&goal=spiral');
	for (const [solution, said] of [
		['UULDR', 'It is a shortest solution: 5 moves.'],
		['6 8 2 1 8', /numbers of the tiles moved.*It reaches the goal/s],
		['ULRULDR', /7 moves, where 5 are enough.*Move 2 is the first/s],
		['UUU', /Move 3 is not legal.*does not reach the goal/s]
	]) {
		await check(page, 'Your solution', solution);
		await expect(report(page)).toContainText(said);
	}
	await check(page, 'Your solution', 'sideways');
	await expect(page.getByRole('alert')).toContainText('sideways');
});

test('a count of 696 is explained and bounded, opens in the lab, and is still there on return', async ({
	page
}) => {
	await page.goto('check/');
	await page.getByLabel('Why is my count different?').check();
	await page.getByLabel('Start', { exact: true }).fill('618402735');
	await page.getByLabel('Goal', { exact: true }).selectOption('blank-first');
	await check(page, 'Nodes that your program expanded', '696');
	await expect(page.locator('[data-bounds]')).toContainText('from 293 to 711');
	await expect(report(page)).toContainText('A match is a lead, not a proof');
	await page
		.getByRole('link', { name: /^Oldest first among ties; [^;]*cheaper paths are dropped$/ })
		.click();
	await expectSteps(page, 696);
	await page.goBack();
	await expect(page.locator('[data-matches]')).toContainText('Oldest first among ties');
});

test('a cancelled search for a count no longer claims to be under way', async ({ page }) => {
	await page.goto('check/?check=count&start=867254301&algorithm=bfs');
	await check(page, 'Nodes that your program expanded', '180000');
	await button(page, 'Cancel').click();
	await expect(report(page)).toContainText(/Tried \d+ of/);
	await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
});

test('an expansion order is followed to its first fault, where the tree opens', async ({
	page
}) => {
	await page.goto('check/?check=order&start=283164705&goal=spiral&heuristic=misplaced');
	const sound = '283164705\n283104765\n283014765\n';
	await check(page, 'in order', sound);
	await expect(report(page)).toContainText('All 3 expansions are justified');
	await check(page, 'in order', `${sound}283140765`);
	await expect(report(page)).toContainText('Expansion 4, on line 4, cannot be justified');
	await page.locator('[data-report] .frame').scrollIntoViewIfNeeded();
	await expectSteps(page, 3);
	await expect(page.getByRole('listbox', { name: 'CLOSED' })).toContainText('283/014/765');
	await expect(
		page.getByRole('option', { selected: true }).filter({ hasText: '283/140/765' })
	).toBeVisible();
});

test('a solution that ends on another standard goal can be checked against it', async ({
	page
}) => {
	await page.goto('check/?start=125340678');
	await check(page, 'Your solution', 'ULL');
	await expect(report(page)).toContainText('another standard goal, “Blank first”');
	await button(page, 'Check against that goal').click();
	await expect(report(page)).toContainText('It is a shortest solution: 3 moves.');
});

test('a count that only mistakes give gets no tick, and its bounds come first', async ({
	page
}) => {
	await page.goto('check/?check=count&start=182543076&expanded=150');
	await expect(report(page)).toContainText(/involves a mistake.*above them.*Mistake: the blank/s);
	await expect(report(page).locator('[data-good=true]')).toHaveCount(0);
});

test('a count with no match gets only the causes that its algorithm can have', async ({ page }) => {
	for (const [algorithm, expanded, causes] of [
		['astar', 3, ['binary heap', 'marked as seen']],
		['bfs', 3703, ['marked as seen']],
		['ids', 3, ['all rounds']]
	]) {
		await page.goto(
			`check/?check=count&start=182543076&algorithm=${algorithm}&expanded=${expanded}`
		);
		await expect(report(page)).toContainText('None of the usual');
		const said = await report(page).textContent();
		expect(said.match(/binary heap|marked as seen|all rounds/g)).toEqual(causes);
	}
});

test('a goal at the end of an order is not counted as an expansion', async ({ page }) => {
	await page.goto('check/?check=order&start=123456078');
	await check(page, 'in order', '123456078\n123456708\n123456780');
	await expect(report(page)).toContainText(/All 2 expansions.*The last board is the goal/s);
});

test('on a phone the tabs share a line, and the heuristic has the form’s width', async ({
	page
}) => {
	await page.setViewportSize(PHONE);
	await page.goto('check/?check=count');
	const box = (label) => page.getByLabel(label, { exact: true }).boundingBox();
	expect((await box('An expansion order')).y).toBe((await box('A solution')).y);
	expect((await box('Heuristic')).width).toBe((await box('Goal')).width);
});
