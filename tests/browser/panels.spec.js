import { solve } from '../../dist/index.js';
import { expect, test } from './fixtures.js';
import {
	button,
	expectSteps,
	expectTotals,
	ofPanels,
	openDetails,
	openLab,
	panel,
	PHONE,
	query,
	verdict
} from './lab-page.js';

const lab = (page) => page.getByRole('group', { name: 'Search lab' });
const notice = (page, index) => panel(page, index).locator('[data-notice]');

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
	await button(await openDetails(page, 1), 'Remove Manhattan').press('Enter');
	await expect(lab(page)).toBeFocused();
});

test('after a picker is used, the arrows step the search', async ({ page }) => {
	await openLab(page, 'step=3');
	const heuristic = page.getByLabel('Heuristic of panel 1');
	await heuristic.selectOption('euclidean');
	await heuristic.press('ArrowRight');
	await expectSteps(page, 4, 4);
	await page.getByLabel('Size').press('ArrowRight');
	await page.getByLabel('Language').press('ArrowRight');
	await expectSteps(page, 6, 6);
	await expect(heuristic).toHaveValue('euclidean');
	await expect(page.getByLabel('Size')).toHaveValue('3×3');
});

test('pickers group the algorithms, and keep rare heuristics until asked', async ({ page }) => {
	await openLab(page, 'step=0');
	const informed = page.getByLabel('Algorithm of panel 1').locator('[label=Informed] option');
	await expect(informed).toHaveText(['Greedy', 'A*', 'IDA*']);
	const heuristic = page.getByLabel('Heuristic of panel 1');
	const fault = heuristic.locator('[value=pairwise-conflict]');
	await expect(fault).toHaveCount(0);
	await heuristic.selectOption({ label: 'More…' });
	await expect(fault).toHaveCount(1);
	await expect(heuristic).toHaveValue('misplaced');
});

test('conventions are shown where they are unusual, and all on request', async ({ page }) => {
	await openLab(page, 'step=3&panels=astar:misplaced;astar:manhattan:move-order=LRUD');
	await expect(panel(page, 0)).not.toContainText('UDLR');
	await expect(panel(page, 1).locator('[data-caption]')).toContainText('LRUD');
	await expect(await openDetails(page, 0)).toContainText('UDLR');
	await page.keyboard.press('Escape');
	await expect(button(page, 'More about Misplaced')).toBeFocused();
	await expect(panel(page, 0)).not.toContainText('UDLR');
});

test('a depth limit rules a solution out only for a search that misses none', async ({ page }) => {
	await openLab(page, 'step=end&panels=dfs:duplicates=first:depth-limit=20;bfs:depth-limit=5');
	await expect(notice(page, 0)).toContainText('Found none within 20 moves, but one may exist');
	await expect(notice(page, 1)).toContainText('No solution lies within the depth limit.');
});

test('a stuck search says so, and shows the children that were no better', async ({ page }) => {
	await openLab(page, 'step=end&panels=hill-climbing;beam');
	await expect(verdict(page)).toHaveText(
		/^Beam.* expanded 57 nodes and found 20 moves; Hill climbing got stuck\.$/
	);
	await expect(panel(page, 0).locator('[data-caption]')).toContainText('no child has a lower h');
	await expect(panel(page, 0).locator('[data-cards]')).toContainText('no better');
});

test('with move costs, the verdict and the panels speak of cost', async ({ page }) => {
	await openLab(page, 'step=end&cost=tile&panels=bfs;ucs');
	await expect(verdict(page)).toContainText(/the cost is .*63/);
	await expect(panel(page, 0)).toContainText('not guaranteed cheapest');
	await expect(panel(page, 1)).toContainText('cost 63, guaranteed cheapest');
});

test('a search that ended past its drawing says that it is over', async ({ page }) => {
	await openLab(page, 'step=end&panels=idastar:misplaced&max-nodes=100');
	const { expanded } = solve({ start: '182543076', algorithm: 'idastar', heuristic: 'misplaced' });
	await expect(notice(page, 0)).toContainText(
		`The search ended at step ${expanded.toLocaleString('en')}`
	);
	await button(notice(page, 0), 'Close').click();
	await expect(notice(page, 0)).toBeHidden();
});

test('Stop ends the playing too, and keeps the focus', async ({ page }) => {
	await page.goto(
		'./?start=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15&goal=blank-first&panels=ids&max-nodes=5000'
	);
	await button(page, 'Stop').press('Enter');
	await expect(lab(page)).toBeFocused();
	await expect(button(page, 'Play')).toBeVisible();
	await expect(verdict(page)).toHaveText('IDS was stopped.');
	await expectSteps(page, ...(await ofPanels(page, 'expanded')));
	await button(notice(page, 0), 'Close').click();
	await expect(notice(page, 0)).toBeHidden();
});

test('the stronger search finds a shortest solution, whatever the shared weight', async ({
	page
}) => {
	await openLab(
		page,
		'start=724506831&goal=blank-first&heuristic=misplaced&weight=2&max-nodes=200&step=end'
	);
	await button(page, 'Use IDA* with a pattern database').press('Enter');
	await expect(panel(page, 0)).toContainText('26 moves, guaranteed shortest');
	await expect(lab(page)).toBeFocused();
});

test('an embed with no controls that waits can be started', async ({ page }) => {
	await page.goto('embed/?controls=none&speed=1000');
	await button(page, 'Play').click();
	await expectSteps(page, 266, 80);
	await expect(button(page, 'Play')).toHaveCount(0);
});

test.describe('on a phone', () => {
	test.use({ viewport: PHONE });

	test('a limit’s notice stands under the tree, and can be closed', async ({ page }) => {
		await openLab(page, 'step=end&max-nodes=200');
		await expect(notice(page, 0)).toContainText('200 nodes');
		const stage = await panel(page, 0).locator('[data-stage]').boundingBox();
		expect((await notice(page, 0).boundingBox()).y).toBeGreaterThanOrEqual(stage.y + stage.height);
		await button(notice(page, 0), 'Close').click();
		await expect(notice(page, 0)).toBeHidden();
	});

	test('a step’s sentence and its tree are in view together', async ({ page }) => {
		await openLab(page, 'step=3');
		await expectSteps(page, 3, 3);
		await button(page, 'Explain').click();
		await expect(page.locator('[data-step-sentence]')).toBeInViewport({ ratio: 1 });
		await panel(page, 0).getByRole('application').click({ trial: true });
	});
});

test('the cards of a large tree fade while it is scrubbed, and then show its step', async ({
	page
}) => {
	const settings = 'start=867254301&algorithm=bfs';
	await openLab(page, `${settings}&step=end`);
	const cards = page.locator('[data-cards]');
	await expect(cards).toBeVisible();
	const faded = await page.locator('[data-timeline]').evaluate((slider) => {
		const leap = async (share) => {
			slider.value = slider.max * share;
			slider.dispatchEvent(new Event('input', { bubbles: true }));
			await new Promise((flushed) => queueMicrotask(flushed));
		};
		return [0.9, 0.85, 0.8]
			.reduce((before, share) => before.then(() => leap(share)), Promise.resolve())
			.then(() => getComputedStyle(document.querySelector('[data-cards]')).opacity < 1);
	});
	expect(faded).toBe(true);
	await expect(cards).toHaveCSS('opacity', '1');
	const shown = await cards.innerText();
	await expect.poll(() => page.url()).toMatch(/step=\d/);
	await page.reload();
	await expect(cards).toHaveText(shown, { useInnerText: true });
});
