import { text } from 'node:stream/consumers';
import { expect, test } from './fixtures.js';
import { button } from './lab-page.js';

test('runs at a limit are marked in the charts, and in a saved chart, which is light', async ({
	page
}) => {
	await page.goto('experiment/?panels=bfs;astar&depths=2,4,16&count=1&max-nodes=1000&theme=dark');
	await button(page, 'Run').click();
	await expect(page.locator('[data-experiment=finished]')).toContainText('6 of 6 runs');
	const chart = page.getByRole('application', { name: 'Cost by solution depth' });
	// Only BFS at depth 16 needs over 1,000 nodes: one hollow mark, and one dashed stretch up to it.
	await expect(chart.locator(':scope > .hollow')).toHaveAttribute('d', /^M[^M]*$/);
	await expect(chart.locator(':scope > [stroke-dasharray]')).toHaveCount(1);

	const [download] = await Promise.all([
		page.waitForEvent('download'),
		button(page, 'Save as SVG: Cost by solution depth').click()
	]);
	const svg = await text(await download.createReadStream());
	expect(svg).toContain('Stopped at a limit: a lower bound');
	expect(svg).toContain('<rect width="100%" height="100%" fill="rgb(255, 255, 255)"');
	await expect(page.locator('[data-figure=cost]')).not.toHaveCSS(
		'background-color',
		'rgb(255, 255, 255)'
	);
});

test('a long search is named with its time limit, in place of a guess at the time left', async ({
	page
}) => {
	await page.goto('experiment/?panels=greedy;ids&size=4x4&starts=uniform&count=1');
	await button(page, 'Run').click();
	await expect(page.locator('[data-experiment]')).toContainText(
		/1 of 2 runs\s*·\s*waiting for IDS; a search may take up to 60 s/,
		{ timeout: 45_000 }
	);
});

test('depths choose the kind of starts, which stays when they are retyped', async ({ page }) => {
	await page.goto('experiment/?depths=4,8');
	await expect(page.getByText('60 starts × 5 solvers')).toBeVisible();
	await page.getByLabel('Depths').clear();
	await expect(page.getByLabel('Starts', { exact: true })).toHaveValue('depth');
});
