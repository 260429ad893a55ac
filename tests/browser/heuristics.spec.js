import { expect, test } from './fixtures.js';
import { button, expectQuery, expectTotals, panel, query } from './lab-page.js';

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
	await expect(page.locator('[aria-invalid=true]')).toHaveValue('alert(1)');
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

test('a sample that needs another goal brings it along', async ({ page }) => {
	await page.goto('heuristics/');
	await button(page, 'nilsson').click();
	await expect(page.locator('[data-answer=admissible]')).toContainText('on 181,436 boards');
	expect(query(page)).toEqual({ heuristic: 'nilsson', goal: 'spiral' });
});

test('a formula that is being typed outlives a change of theme, Back and a reload', async ({
	page
}) => {
	await page.goto('heuristics/');
	await expect(page.locator('[data-audit]')).toBeVisible();
	const field = page.getByLabel('Heuristic or formula');
	await field.fill('1.5*misplaced');
	await button(page, 'Switch to the dark theme').click();
	await expect(button(page, 'Switch to the light theme')).toBeVisible();
	await expect(field).toHaveValue('1.5*misplaced');
	await page.getByRole('link', { name: 'Examples' }).click();
	await expect(page).toHaveTitle(/^Examples/);
	await page.goBack();
	await expect(field).toHaveValue('1.5*misplaced');
	await page.reload();
	await expect(field).toHaveValue('1.5*misplaced');
	await expect(page.getByText('Press Check')).toBeVisible();
	await expect(page.locator('[data-audit]')).toHaveCount(0);
	await field.press('Enter');
	await expectQuery(page, { heuristic: '1.5*misplaced', theme: 'dark' });
	await expect(page.locator('[data-figure=heat]')).toContainText(
		'2 boards at distance 1 with h = 1.5'
	);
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
