import { countsTheBlank, outputOf } from '../unit/check-programs.js';
import { expect, test } from './fixtures.js';
import { button, expectNoSidewaysScroll, expectSteps, panel, PHONE } from './lab-page.js';

const report = (page) => page.locator('[data-report]');
const box = (page) => page.getByLabel('What your program printed');
const marked = (page, kind) => page.locator(`[data-marked] [data-kind=${kind}]`);
async function check(page, output) {
	await box(page).fill(output);
	await button(page, 'Check').click();
}

test('a solution is marked in its output, and each reading can be overruled', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await page.goto('check/?start=283164705&goal=spiral');
	await button(page, 'Check').click();
	await expect(page.getByRole('alert')).toContainText('Paste what your program printed');

	await check(page, 'Path: UULDR\nTime: 0.02 s\nlooked at 5');
	await expect(report(page)).toContainText(/No mistake found.*It is a shortest solution/s);
	await expect(marked(page, 'solution')).toHaveText('UULDR');
	await expectNoSidewaysScroll(page);
	await page.getByLabel('The count of nodes is').selectOption('5');
	await expect(marked(page, 'count')).toHaveText('5');
	await page.getByLabel('Directions move').selectOption('tiles');
	await expect(report(page)).toContainText('Read as the tiles’ moves, move 1 is not legal');

	await check(page, 'UUULDR');
	await expect(report(page)).toContainText(/blank’s moves, move 3 .*tiles’ moves, move 1 /s);
	await check(page, 'up, up, lfet, down, right');
	await expect(report(page)).toContainText(/Nothing here could be checked.*“lfet” on line 1/s);
});

test('a long solution is a mistake only once the algorithm is known', async ({ page }) => {
	await page.goto('check/?start=125340678&goal=blank-last');
	await check(page, 'UDULL');
	await button(page, 'Check against that goal').click();
	await expect(report(page)).toContainText(/not proven.*5 moves, and 3 would do/s);
	await page.getByLabel('Algorithm').selectOption('bfs');
	await button(page, 'Check').click();
	await expect(report(page)).toContainText('Mistake: the solution is not a shortest one');
});

test('an order plays beside a correct search, up to its first fault', async ({ page }) => {
	await page.goto('check/?check=order&start=283164705&goal=spiral&heuristic=misplaced');
	await check(page, '283164705\n283104765\n283014765\n283140765\n203184765\n023184765\n123084765');
	await page.getByLabel('Algorithm').selectOption('astar');
	await button(page, 'Check').click();
	await expect(report(page)).toContainText('Expansion 4, on line 4');
	await expect(marked(page, 'fault')).toHaveText('283140765');
	await expect(page.locator('[data-fault]')).toContainText(/f = 6.*f = 5/s);
	await report(page).locator('.frame').scrollIntoViewIfNeeded();
	await expectSteps(page, 3, 3);
	await expect(panel(page, 0)).toContainText('Your program');
});

test('further runs prove a mistake, and reload, Back and the example lose none of them', async ({
	page
}) => {
	const program = countsTheBlank();
	const first = outputOf(program, [1, 8, 2, 5, 4, 3, 0, 7, 6]);
	await page.goto('check/?start=182543076&algorithm=astar&heuristic=manhattan');
	await check(page, first);
	const verdict = report(page).getByRole('heading', { name: 'Mistake: h counts the blank' });
	await expect(report(page).getByRole('heading', { name: 'Run 2' })).toBeVisible();
	await expect(verdict).toHaveCount(0);
	for (let run = 2; run <= 3 && !(await verdict.isVisible()); run++) {
		const start = (await page.locator('[data-next]').textContent()).split(',').map(Number);
		await page.getByLabel('What it printed for that board').fill(outputOf(program, start));
		await button(page, 'Check this run too').click();
		await expect(button(page, 'Remove this run')).toHaveCount(run - 1);
	}

	await expect(verdict).toBeVisible();

	await button(page, 'Fill in an example').click();
	await expect(page.locator('[data-fault]')).toBeVisible();
	await page.goBack();
	await expect(verdict).toBeVisible();
	await page.reload();
	await expect(verdict).toBeVisible();
	await expect(box(page)).toHaveValue(first);
});

test('a link with a count runs its check, and a match opens in the lab', async ({ page }) => {
	await page.goto(
		'check/?check=count&start=618402735&goal=blank-first&algorithm=astar&heuristic=manhattan&expanded=696'
	);
	await expect(report(page)).toContainText(
		/No mistake found.*from 293 to 711.*possible for a correct A\*/s
	);
	await page.getByText('Programs that print the same').click();
	await page
		.locator('[data-matches] li', { hasText: 'cheaper paths are dropped' })
		.getByRole('link')
		.first()
		.click();
	await expectSteps(page, 696);
	await page.goBack();
	await expect(report(page)).toContainText('from 293 to 711');
});
