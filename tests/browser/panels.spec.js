import { expect, test } from './fixtures.js';
import {
	button,
	expectSteps,
	expectTotals,
	openLab,
	panel,
	PHONE,
	query,
	verdict
} from './lab-page.js';

test('a heuristic comes back after a spell with an algorithm that has none', async ({ page }) => {
	await openLab(page, 'step=end');
	const algorithm = page.getByRole('combobox', { name: 'Algorithm of panel 1' });
	await algorithm.selectOption('bfs');
	await expect(panel(page, 0)).not.toContainText('Misplaced');
	await algorithm.selectOption('astar');
	await expectTotals(page, 266, 80);
});

test('a weight is part of a panel’s name', async ({ page }) => {
	await openLab(page, 'step=end&panels=bfs;astar:manhattan:weight=3');
	await expect(verdict(page)).toContainText('A* (weight 3)');
	await expect(panel(page, 1).locator('[data-caption]')).toContainText('weight 3');
});

test('the speed keys go on from the pace of auto speed', async ({ page }) => {
	const speedAfter = async (key) => {
		await openLab(page, 'start=724506831&goal=blank-first&step=1000');
		await expectTotals(page, 31_776, 1480);
		await page.keyboard.press(key);
		await expect.poll(() => query(page).speed).toBeDefined();
		return query(page).speed;
	};
	expect([await speedAfter('['), await speedAfter(']')]).toEqual(['100', '1000']);
});

test('removing a panel keeps the focus in the lab', async ({ page }) => {
	await openLab(page, 'step=end');
	await button(page, 'Remove Manhattan').press('Enter');
	await expect(page.getByRole('group', { name: 'Search lab' })).toBeFocused();
});

test.describe('on a phone', () => {
	test.use({ viewport: PHONE });

	test('a limit’s notice leaves the panel’s controls free, and can be closed', async ({ page }) => {
		await openLab(page, 'step=end&max-nodes=200');
		const notice = panel(page, 0).getByRole('status');
		await expect(notice).toContainText('200 nodes');
		await button(page, 'Options for Misplaced').click({ trial: true });
		await button(notice, 'Close').click();
		await expect(notice).toBeHidden();
	});

	test('a step’s sentence and its tree are in view together', async ({ page }) => {
		await openLab(page, 'step=3');
		await expectSteps(page, 3, 3);
		await button(page, 'Explain').click();
		await expect(page.locator('[data-step-sentence]')).toBeInViewport({ ratio: 1 });
		await panel(page, 0).getByRole('application').click({ trial: true });
	});
});
