// Reload and Back lose nothing, and a bad link is mended without harm to the rest.
import { expect, test } from './fixtures.js';
import {
	button,
	command,
	dialog,
	expectPanels,
	expectQuery,
	expectSteps,
	expectTotals,
	openLab,
	query
} from './lab-page.js';

const link = (page, name) =>
	page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name });

test('the step survives quick steps and another page, and a run to the end survives a reload', async ({
	page
}) => {
	await openLab(page, 'step=0');
	for (let presses = 0; presses < 40; presses++) await page.keyboard.press('ArrowRight');
	await link(page, 'Examples').click();
	await expect(page).toHaveTitle(/^Examples/);
	await page.goBack();
	await expectSteps(page, 40, 40);

	await openLab(page, 'speed=1000');
	await expectQuery(page, { step: 'end', speed: '1000' });
	await page.reload();
	await expectSteps(page, 266, 80);
});

test('mending a link keeps its step and its other panels', async ({ page }) => {
	await page.goto('./?start=182543077&step=12');
	await page.getByLabel('New value for start').fill('182543076');
	await button(page, 'Use this value').click();
	await expectSteps(page, 12, 12);
	await command(page, 'Edit boards');
	await button(page, 'Use these boards').click();
	await expectQuery(page, { start: '182/543/076', step: '12' });

	await page.goto('./?start=724506831&goals=blank-first&step=12');
	await button(page, 'Read it as goal').click();
	await expectQuery(page, { start: '724/506/831', goal: 'blank-first', step: '12' });

	await page.goto('./?panels=greedy:misplaced;astar:manhatan:weight=2&step=3');
	await expect(page.getByLabel('New value for heuristic')).toHaveValue('manhatan');
	await button(page, 'Use the default').click();
	await expectQuery(page, { panels: 'greedy:misplaced;astar:weight=2', step: '3' });
});

test('a board too large for a table is offered another heuristic', async ({ page }) => {
	await openLab(page, 'panels=greedy:pdb;greedy:manhattan&step=0');
	await page.getByLabel('Size').selectOption('5×5');
	await button(page, 'Use Linear conflict').click();
	await expectPanels(page, 'status', ['solved', 'solved']);
	expect(query(page).panels).toBe('greedy:linear-conflict;greedy:manhattan');
});

test('what the reader drops from a link’s board is said', async ({ page }) => {
	await openLab(page, 'start=12+1+8+2+5+4+3+0+7+6&step=end');
	await expect(page.locator('[data-reading-notes]')).toContainText('12');
	await expectTotals(page, 266, 80);
});

test('the site remembers language and theme, and an embed does not use them', async ({ page }) => {
	const looks = page.locator('[data-theme]').first();
	await openLab(page, 'step=3');
	await link(page, 'Examples').click();
	await expect(page).toHaveTitle(/^Examples/);
	await button(page, 'Switch to the dark theme').click();
	await page.getByLabel('Language').selectOption('vi');
	await page.goBack();
	for (const visit of [() => {}, () => page.goto('./?step=3')]) {
		await visit();
		await expectSteps(page, 3, 3);
		await expect(page.locator('main [data-theme=dark][lang=vi]')).toBeVisible();
	}
	await page.goto('embed/?step=3');
	await expectSteps(page, 3, 3);
	await expect(looks).toHaveAttribute('lang', 'en');
	await expect(looks).toHaveAttribute('data-theme', 'auto');
});

test('the editor keeps a typed board over a change of size, and Cancel keeps nothing', async ({
	page
}) => {
	await openLab(page, 'heuristic=perfect&step=end');
	await command(page, 'Edit boards');
	const typed = page.getByLabel('drop the start board');
	await typed.fill('724 506 831');
	for (const rows of ['4', '3']) await page.getByLabel('Rows').selectOption(rows);
	await expect(typed).toHaveValue('724 506 831');
	await page.getByLabel('Random start').selectOption('exact');
	await button(page, 'Cancel').click();
	await command(page, 'Edit boards');
	await expect(page.getByLabel('Random start')).toHaveValue('uniform');
});

test('Back closes a dialog that was about the later settings', async ({ page }) => {
	await openLab(page, 'step=3');
	await command(page, 'Add panel');
	await command(page, 'Options');
	await dialog(page).getByRole('radio', { name: 'BFS' }).check();
	await page.goBack();
	await expectSteps(page, 3, 3);
	await expect(dialog(page)).toBeHidden();
});

const router = (page) => page.locator('#svelte-announcer');

test('the lab and its history work before the router has come, and after', async ({ page }) => {
	let letIn;
	const held = new Promise((resolve) => (letIn = resolve));
	await page.route('**/entry/*.js', (route) => held.then(() => route.continue()));
	const warnings = [];
	page.on('console', (message) => /hydrat/.test(message.text()) && warnings.push(message.text()));
	const panels = page.locator('[data-panel]');

	await openLab(page, 'step=3');
	await command(page, 'Add panel');
	await expect(panels).toHaveCount(3);
	await page.goBack();
	await expect(panels).toHaveCount(2);
	await page.goForward();
	await expect(panels).toHaveCount(3);

	const first = await panels.first().elementHandle();
	await expect(router(page)).not.toBeAttached();
	letIn();
	await expect(router(page)).toBeAttached();
	expect(await first.evaluate((panel) => panel.isConnected)).toBe(true);
	expect(warnings).toEqual([]);

	await link(page, 'Heuristics').click();
	await expect(page).toHaveTitle(/^Heuristics/);
	await page.evaluate(() => history.go(-2));
	await expect(panels).toHaveCount(2);
	await expectQuery(page, { step: '3' });
});

test('the lab stays when a part of the router never comes', async ({ page, provoked }) => {
	provoked.push(/Failed to load resource/);
	await page.route('**/nodes/2.*.js', (route) => route.abort());
	const failure = page.waitForEvent('requestfailed');
	await openLab(page, 'step=3');
	await failure;
	await command(page, 'Add panel');
	await expectSteps(page, 3, 3, 3);
	await link(page, 'Heuristics').click();
	await expect(page).toHaveTitle(/^Heuristics/);
});

test('a page that cannot be fetched says why, and leads back', async ({
	page,
	context,
	provoked
}) => {
	provoked.push(/Failed to (load resource|fetch)|Unable to preload/);
	const coming = new Set();
	page.on('request', (request) => request.url().startsWith('http') && coming.add(request));
	page.on('requestfinished', (request) => coming.delete(request));
	await openLab(page, 'step=3');
	await expect(router(page)).toBeAttached();
	await expect
		.poll(() => [...coming].filter((request) => /\.(js|css)$/.test(request.url())))
		.toEqual([]);
	await context.setOffline(true);
	await link(page, 'Learn').click();
	await expect(page.getByRole('alert')).toContainText('You are offline');
	await page.goBack();
	await expect(page.locator('[data-panel]')).toHaveCount(2);
});

test('the address holds the step as soon as a drag ends', async ({ page }) => {
	await openLab(page, 'step=0');
	const written = await page.locator('[data-timeline]').evaluate(async (slider) => {
		for (const value of [200, 400, 600, 1000]) {
			slider.value = value;
			slider.dispatchEvent(new Event('input', { bubbles: true }));
			await new Promise(requestAnimationFrame);
		}
		slider.dispatchEvent(new PointerEvent('pointerup', { bubbles: true }));
		return location.search;
	});
	expect(written).toBe('?step=end');
});
