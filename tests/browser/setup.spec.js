import { formatBoard, randomBoard, solve } from '../../dist/index.js';
import { expect, test } from './fixtures.js';
import {
	button,
	dialog,
	expectPanels,
	expectQuery,
	expectTotals,
	offer,
	openDetails,
	openLab,
	panel,
	query,
	verdict
} from './lab-page.js';

const START = '182/543/076';
const tile = (scope, number) => scope.getByRole('button', { name: new RegExp(`^${number}, row`) });
const totalsFor = (settings) =>
	['misplaced', 'manhattan'].map((heuristic) => solve({ ...settings, heuristic }).expanded);

async function useBoards(page) {
	await button(page, 'Use these boards').click();
	await expect(dialog(page)).toBeHidden();
}

test('a tile slides only from beside the blank, and the searches start again', async ({ page }) => {
	await openLab(page, 'step=end');
	await tile(page, 2).click();
	await tile(page, 7).click();
	await expectQuery(page, { start: '182/543/706' });
	await expectTotals(page, ...totalsFor({ start: '182543706' }));
	await expect(button(page, 'Pause')).toBeVisible();
	await page.keyboard.press('ArrowUp');
	await page.keyboard.press('ArrowRight');
	await page.keyboard.press('Enter');
	await expectQuery(page, { start: '182/503/746' });
});

test('tiles are swapped in a preview, which Cancel leaves unused', async ({ page }) => {
	await openLab(page, 'step=end');
	const swap = async (...tiles) => {
		await page.getByLabel('Swap two tiles').check();
		for (const number of tiles) await tile(dialog(page), number).click();
	};
	await button(page, 'Edit boards').click();
	await swap(1, 8);
	await expect(dialog(page)).toContainText('The start cannot reach the goal');
	await button(page, 'Cancel').click();
	expect(query(page)).toEqual({ step: 'end' });

	await button(page, 'Edit boards').click();
	await swap(1, 8, 7, 6);
	await useBoards(page);
	await expectQuery(page, { start: '812/543/067' });
});

test('a typed board is refused with its cause until it is right', async ({ page }) => {
	await openLab(page, 'step=end');
	await button(page, 'Edit boards').click();
	await page.getByLabel('drop the start board').fill('7 2 4\n5 _ 6\n8 3 3');
	await expect(page.getByRole('alert')).toContainText('Tile 1 is missing');
	await expect(button(page, 'Use these boards')).toBeDisabled();
	await page.keyboard.press('Backspace');
	await page.keyboard.press('1');
	await dialog(page).getByRole('radio', { name: 'Goal' }).check();
	await page.getByLabel('drop the goal board').fill('[[0,1,2],[3,4,5],[6,7,8]]');
	await useBoards(page);
	await expectQuery(page, { start: '724/506/831', goal: 'blank-first' });
	await expect(panel(page, 1)).toHaveAttribute('data-expanded', '1480');
});

test('pasted text and a dropped file are previewed before they replace anything', async ({
	page
}) => {
	await openLab(page, 'step=end');
	await offer(page.locator('body'), 'paste', '1,2,3\n4,9,6\n7,5,8');
	await expect(dialog(page)).toContainText('The highest number, 9, was read as the blank.');
	await expectTotals(page, 266, 80);
	await offer(dialog(page), 'drop', '3\n 0 1 3\n 4 2 5\n 7 8 6\n', { asFile: true });
	await expect(dialog(page)).toContainText('Line 1 was read as the size, 3×3.');
	await useBoards(page);
	await expectQuery(page, { start: '013/425/786' });
	await offer(panel(page, 1), 'drop', '123/405', { asFile: true });
	await expect(dialog(page)).toContainText('Read as a 2×3 board.');
});

test('Shuffle draws solvable starts, by seed and at an exact distance', async ({ page }) => {
	await openLab(page, 'heuristic=manhattan&step=end');
	await button(page, 'Shuffle').click();
	await expect(page).toHaveURL(/start=/);
	await expectTotals(page, solve({ start: query(page).start }).expanded);
	await expectPanels(page, 'status', ['solved']);

	await button(page, 'Edit boards').click();
	await page.getByLabel('Random start').selectOption('exact');
	await page.getByLabel('Seed').fill('7');
	await dialog(page).getByLabel('Moves').fill('32');
	await page.keyboard.press('Enter');
	await expect(page.getByRole('alert')).toContainText('The farthest is 31.');
	await dialog(page).getByLabel('Moves').fill('9');
	await button(dialog(page), 'Shuffle').click();
	await expect(dialog(page)).toContainText('Drawn with seed 7.');
	await useBoards(page);
	const start = formatBoard(randomBoard({ method: 'exact', moves: 9, seed: 7 }));
	await expectQuery(page, { start, heuristic: 'manhattan' });
	await page.keyboard.press('End');
	await expect(verdict(page)).toContainText('found 9 moves');
});

test('the size and the goal can be chosen', async ({ page }) => {
	await openLab(page, 'start=724506831&step=end');
	await page.getByRole('combobox', { name: 'Goal' }).selectOption('blank-first');
	await expect(panel(page, 1)).toHaveAttribute('data-expanded', '1480');
	await page.getByLabel('Size').selectOption('2×4');
	await expect(page.getByRole('img', { name: 'Goal: blank 1 2 3; 4 5 6 7' })).toBeVisible();
	await expectTotals(page, ...totalsFor(query(page)));

	await page.getByLabel('Size').selectOption('other');
	await page.getByLabel('Rows').selectOption('3');
	await page.getByLabel('Columns').selectOption('2');
	await useBoards(page);
	await expect(page.getByLabel('Size')).toHaveValue('3×2');
	await expectPanels(page, 'status', ['solved', 'solved']);
});

test('options apply to all panels or to one, and show beside the counts', async ({ page }) => {
	await openLab(page, 'panels=astar;greedy;bfs&step=end');
	await button(page, 'Options').click();
	await page.getByLabel('Tie-break').selectOption('fifo');
	await page.getByLabel('Weight').fill('-1');
	await button(page, 'Done').click();
	await expect(page.getByRole('alert')).toContainText('weight cannot be');
	await page.getByLabel('Weight').fill('2');
	await button(page, 'Done').click();
	await expect(dialog(page)).toBeHidden();

	await button(await openDetails(page, 1), 'Options for Greedy').click();
	await page.getByLabel('Move order').selectOption('RLDU');
	await expect(page.getByRole('textbox', { name: 'Weight' })).toHaveCount(0);
	await dialog(page).getByLabel('Heuristic').fill('max(misplaced, 2*manhattan)');
	await page.keyboard.press('Enter');
	await expect(dialog(page)).toBeHidden();
	const heuristic = 'max(misplaced, 2*manhattan)';
	const totals = [
		{ tieBreak: 'fifo', weight: 2 },
		{ algorithm: 'greedy', tieBreak: 'fifo', moveOrder: 'RLDU', heuristic },
		{ algorithm: 'bfs' }
	].map((settings) => solve({ start: START, ...settings }).expanded);
	await expectTotals(page, ...totals);
	await expect(await openDetails(page, 0)).toContainText('not guaranteed shortest');
	await expect(panel(page, 1)).toContainText('order RLDU');
	await expect(panel(page, 2)).toContainText(
		/does not use (weight and tie-break|tie-break and weight)/
	);
	await page.reload();
	await expectTotals(page, ...totals);
});

test('there are from one to four panels', async ({ page }) => {
	await openLab(page, 'step=end');
	await button(page, 'Add panel').click({ clickCount: 2 });
	await expect(page.locator('[data-status=solved]')).toHaveCount(4);
	await expect(button(page, 'Add panel')).toBeDisabled();
	const remove = page.getByRole('button', { name: /^Remove/ });
	for (const index of [0, 1, 1]) {
		await openDetails(page, index);
		await remove.click();
	}
	await expectTotals(page, 80);
	await openDetails(page, 0);
	await expect(remove).toHaveCount(0);
});

test('an unsolvable start is explained, never searched, and mended in a click', async ({
	page
}) => {
	await page.goto('./?start=283164705');
	await expect(page.getByRole('alert')).toContainText('No sequence of moves');
	await expect(page.locator('[data-unsolvable]')).toContainText('11 inversions: odd');
	await expectPanels(page, 'status', ['unsolvable', 'unsolvable']);
	await expectTotals(page, 0, 0);
	await page.getByRole('button', { name: 'Use the spiral goal' }).click();
	await expectTotals(page, 5, 5);

	await page.goto('./?start=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0');
	await expect(page.locator('[data-unsolvable]')).toContainText('1 inversion + 0 rows = 1: odd');
	await page.getByRole('button', { name: /Swap (14 and 15|15 and 14)/ }).click();
	await expectPanels(page, 'status', ['solved', 'solved']);
});

test('a panel with an unreachable goal of its own says why', async ({ page }) => {
	await openLab(page, 'panels=astar;astar:goal=spiral&step=end');
	await expectPanels(page, 'status', ['solved', 'unsolvable']);
	await button(page, 'Why?').click();
	await page.getByRole('button', { name: 'Use the blank last goal' }).click();
	await expectTotals(page, 80, 80);
});

test('a step is no longer spoken once its search is gone', async ({ page }) => {
	const spoken = page.locator('[data-announcement]');
	await openLab(page, 'step=5');
	await page.keyboard.press('ArrowRight');
	await expect(spoken).toContainText('Step 6');
	await button(page, 'Edit boards').click();
	await page.getByLabel('drop the start board').fill('123456870');
	await button(page, 'Use these boards').click();
	await expect(page.locator('[data-unsolvable]')).toBeVisible();
	await expect(spoken).toBeEmpty();
});
