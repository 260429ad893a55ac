import { solve } from '../../dist/index.js';
import { expect, test } from './fixtures.js';
import {
	button,
	expectNoSidewaysScroll,
	expectQuery,
	expectSteps,
	expectTotals,
	ofPanels,
	openDetails,
	openLab,
	openMenu,
	panel,
	PHONE,
	tree,
	verdict
} from './lab-page.js';

const WHOLE = { ratio: 0.99 };

test('the first screen plays by itself, and shows everything without scrolling', async ({
	page
}) => {
	await page.goto('./');
	await expect(button(page, 'Pause')).toBeVisible();
	await expectSteps(page, 266, 80);
	await expect(verdict(page)).toHaveText(
		/^Manhattan expanded 3\.3× fewer nodes; both found \d+ moves\.$/
	);
	for (const part of [
		page.getByRole('group', { name: 'Start', exact: true }),
		page.getByRole('img', { name: 'Goal: 1 2 3; 4 5 6; 7 8 blank' }),
		button(page, 'Shuffle'),
		tree(page, 0),
		tree(page, 1),
		page.getByRole('group', { name: 'Legend' }),
		button(page, 'Play'),
		page.getByText('f = g + h:')
	])
		await expect(part).toBeInViewport(WHOLE);
	await expect(tree(page, 0)).toHaveAttribute('data-nodes', '439');
	await expect(tree(page, 1)).toHaveAttribute('data-nodes', '133');

	await expectQuery(page, { step: 'end' });
	await page.reload();
	await expectSteps(page, 266, 80);
	await expect(button(page, 'Play')).toBeVisible();
});

test('a phone shows both trees and Play without scrolling', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await openLab(page, 'step=end');
	await expectSteps(page, 266, 80);
	for (const part of [tree(page, 0), tree(page, 1), button(page, 'Play')])
		await expect(part).toBeInViewport(WHOLE);
	await expectNoSidewaysScroll(page);
});

test('the timeline follows the mouse', async ({ page }) => {
	await openLab(page, 'step=0');
	await button(page, 'Step forward (→)').click({ clickCount: 3 });
	await expectSteps(page, 3, 3);
	await button(page, 'Step back (←)').click();
	await expectSteps(page, 2, 2);
	const timeline = page.getByRole('group', { name: 'Timeline' });
	await expect(timeline).not.toContainText('Manhattan');
	await button(page, 'Go to step 80, where a search ends').click();
	await expectSteps(page, 80, 80);
	await expect(button(page, 'Go to where Manhattan finishes')).toHaveText('Manhattan');
	await expect(timeline).not.toContainText('Misplaced');
	await button(page, 'Jump to the end (End)').click();
	await expectSteps(page, 266, 80);

	// The middle of a logarithmic track is far short of half the steps.
	const track = page.locator('[data-timeline]');
	await track.click();
	await expect(track).toHaveAttribute('aria-valuetext', /^Step 2\d of 266$/);
	await page.mouse.down();
	await page.mouse.move(0, (await track.boundingBox()).y, { steps: 4 });
	await page.mouse.up();
	await expectSteps(page, 0, 0);

	await openMenu(page);
	await page.getByLabel('Speed').selectOption('1000');
	await button(page, 'Play').click();
	await expectSteps(page, 266, 80);
	await button(page, 'Go to the start (Home)').click();
	await expectSteps(page, 0, 0);
});

test('the timeline follows the keys, wherever the focus is', async ({ page }) => {
	await openLab(page, 'step=0');
	for (const [key, ...steps] of [
		['ArrowRight', 1, 1],
		['Shift+ArrowRight', 11, 11],
		['ArrowLeft', 10, 10],
		['End', 266, 80],
		[',', 265, 80],
		['PageUp', 264, 80],
		['PageDown', 265, 80],
		['Home', 0, 0]
	]) {
		await page.keyboard.press(key);
		await expectSteps(page, ...steps);
	}
	await page.locator('[data-timeline]').press('ArrowUp');
	await expectSteps(page, 1, 1);
	await tree(page, 0).press('ArrowRight');
	await expectSteps(page, 2, 2);
	await page.keyboard.press(']');
	await expectQuery(page, { step: '2', speed: '5' });
	await page.keyboard.press('Space');
	await expect(button(page, 'Pause')).toBeVisible();
	await page.keyboard.press('k');
	await expect(button(page, 'Play')).toBeVisible();
});

test('counts and verdict follow the step, and do not give the race away', async ({ page }) => {
	const { generated, length, maxFrontier, maxDepth } = solve({ start: '182543076' });
	await openLab(page, 'step=79');
	await expect(verdict(page)).toHaveText('Which reaches the goal with fewer expansions?');
	await expect(panel(page, 1)).toContainText('79 expanded');
	await expect(page.getByText('shortest')).toHaveCount(0);
	await page.keyboard.press('ArrowRight');
	await expect(verdict(page)).toHaveText(
		'Manhattan finished after 80 expansions; Misplaced is still searching.'
	);
	await expect(panel(page, 1)).toContainText(`${length} moves, guaranteed shortest`);
	// No time among them: a panel's would not be a fair one.
	await expect((await openDetails(page, 1)).locator('[data-count]')).toHaveText([
		`${generated} generated`,
		`max frontier ${maxFrontier}`,
		`max depth ${maxDepth}`
	]);
	await expect(panel(page, 0)).not.toContainText('shortest');
});

test('the address holds the settings and the paused step through reload and Back', async ({
	page
}) => {
	await openLab(page, 'step=5');
	await page.keyboard.press('ArrowRight');
	await page.keyboard.press('ArrowRight');
	await page.getByLabel('Algorithm of panel 1').selectOption('bfs');
	await expectQuery(page, { panels: 'bfs;astar:manhattan', step: '7' });
	await page.reload();
	await expectTotals(page, solve({ start: '182543076', algorithm: 'bfs' }).expanded, 80);
	await expectSteps(page, 7, 7);

	await page.goBack();
	await expectQuery(page, { step: '7' });
	await expectTotals(page, 266, 80);
	await expectSteps(page, 7, 7);
	await page.goForward();
	await expect(page.getByLabel('Algorithm of panel 1')).toHaveValue('bfs');
	await button(page, 'Play').click();
	await expectQuery(page, { panels: 'bfs;astar:manhattan' });
});

test('Back returns to the lab from another page, as it was last edited', async ({ page }) => {
	await openLab(page, 'step=5');
	await button(await openDetails(page, 0), 'Remove Misplaced').click();
	await expectTotals(page, 80);
	await page.getByRole('link', { name: 'Examples' }).click();
	await expect(page.getByRole('heading', { level: 1 })).toHaveText('Examples');
	await page.goBack();
	await expectSteps(page, 5);
	await page.goBack();
	await expectSteps(page, 5, 5);
});

test('a large tree zooms, pans, follows and fits', async ({ page }) => {
	await openLab(page, 'start=724506831&goal=blank-first&step=end');
	await expect(verdict(page)).toHaveText(
		'Manhattan expanded 21× fewer nodes; both found 26 moves.'
	);
	const minimap = panel(page, 0).locator('[data-minimap]');
	const place = () => minimap.locator('span').getAttribute('style');
	await expect(tree(page, 0)).toHaveAttribute('data-nodes', '46230');
	await expect(minimap).toBeHidden();
	await tree(page, 0).hover();
	await page.mouse.wheel(0, -600);
	await expect(minimap).toBeVisible();
	await expect(tree(page, 1)).toHaveAttribute('data-camera', 'free');
	const before = await place();
	await minimap.click({ position: { x: 4, y: 4 } });
	await expect.poll(place).not.toBe(before);
	await button(panel(page, 0), 'Follow the current node (F)').click();
	await expect(tree(page, 0)).toHaveAttribute('data-camera', 'follow');
	await tree(page, 0).press('0');
	await expect(minimap).toBeHidden();
});

test('IDS and IDA* show each iteration and its bound', async ({ page }) => {
	await openLab(page, 'start=283164705&goal=spiral&panels=ids;idastar:misplaced&step=1');
	const captions = page.locator('[data-caption]');
	await expect(captions).toContainText(['Iteration 2: depth limit 1', 'Iteration 1: bound f ≤ 4']);
	await page.keyboard.press('n');
	await expect(captions.first()).toContainText('Iteration 3: depth limit 2');
	await page.keyboard.press('End');
	await expect(captions).toContainText(['Iteration 6: depth limit 5', 'Iteration 2: bound f ≤ 5']);
});

test('a DFS tree 66,125 deep is drawn', async ({ page }) => {
	await openLab(page, 'start=125340678&goal=blank-first&algorithm=dfs&step=end');
	await expectSteps(page, 181_437);
	await expect(await openDetails(page, 0)).toContainText('max depth 66,125');
	await expect(tree(page, 0)).toHaveAttribute('data-detail', 'edges');
});

test('IDA* with a pattern database solves a 15-puzzle optimally', async ({ page }) => {
	const start = '14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15';
	await openLab(page, `start=${start}&goal=blank-first&panels=idastar:pdb&step=end`);
	await expect(panel(page, 0)).toContainText('45 moves, guaranteed shortest');
	await expectSteps(page, ...(await ofPanels(page, 'expanded')));
});
