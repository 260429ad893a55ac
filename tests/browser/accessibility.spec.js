import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.js';
import { button, dialog, openLab, openView, panel, PHONE, tree } from './lab-page.js';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Everything is checked in the light theme; the dark one differs only in colour. */
async function expectAccessible(page, state) {
	for (const colorScheme of ['light', 'dark']) {
		await page.emulateMedia({ colorScheme });
		const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
		if (colorScheme === 'light') axe.withTags(WCAG);
		else axe.withRules(['color-contrast', 'link-in-text-block']);
		const { violations } = await axe.analyze();
		const found = violations.flatMap(({ id, nodes }) =>
			nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)
		);
		expect.soft(found, `${state}, ${colorScheme}`).toEqual([]);
	}
}

// Colours are not to be measured halfway through a transition.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [screen, viewport] of Object.entries({ desktop: undefined, phone: PHONE }))
	test(`the lab with every view open, on a ${screen}`, async ({ page }) => {
		if (viewport) await page.setViewportSize(viewport);
		await openLab(page, 'panels=astar;idastar:linear-conflict&step=end');
		await tree(page, 1).press('ArrowUp');
		for (const name of ['lists', 'node', 'compare']) await openView(page, name);
		await page.getByRole('switch').check();
		// Higher up, a phone's timeline floats over whichever button is scrolled halfway under it.
		await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
		await expectAccessible(page, screen);
	});

test('on a phone, the floating timeline never hides the focus', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await openLab(page, 'step=end');
	const timeline = page.getByRole('group', { name: 'Timeline' });
	await expectAccessible(page, 'first screen');
	await button(panel(page, 1), 'Follow the current node (F)').press('Tab');
	const solution = button(panel(page, 1), 'Play solution');
	await expect(solution).toBeFocused();
	const { y, height } = await solution.boundingBox();
	expect(y + height).toBeLessThanOrEqual((await timeline.boundingBox()).y);
});

test('the dialogs', async ({ page }) => {
	await openLab(page, 'panels=astar;astar:goal=spiral;bfs:max-nodes=50&step=end');
	await expectAccessible(page, 'notices');
	for (const name of ['Edit boards', 'Options', 'Play solution', 'Why?', 'Share']) {
		await button(page, name).click();
		await expect(dialog(page)).toBeVisible();
		await expectAccessible(page, name);
		await page.keyboard.press('Escape');
		await expect(button(page, name)).toBeFocused();
	}
});

/** Each address, with the buttons to press and what then appears. */
const PAGES = [
	['./?start=123456870', [], '[data-unsolvable]'],
	['./?weight=heavy', [], '[role=alert]'],
	['./?mode=practice', ['Check'], '[role=alert]'],
	['./?mode=practice&algorithm=bfs', [/^n0/], '[data-frontier]'],
	['embed/?step=end', [], '[data-step="80"]'],
	['examples/', [], 'main li'],
	['learn/', [], '[data-lesson-lab]'],
	['check/', ['Fill in an example'], '[data-report]'],
	['check/?check=count', ['Fill in an example'], '[data-bounds]'],
	['check/?check=order', ['Fill in an example'], '[data-report] [role=listbox]'],
	['experiment/?starts=depth&depths=4,8&count=3', ['Run'], '[data-figure=versus]'],
	['heuristics/?heuristic=2*manhattan', [], '[data-misled] a']
];

for (const [address, buttons, result] of PAGES)
	test(address, async ({ page }) => {
		await page.goto(address);
		for (const name of buttons) await button(page, name).click();
		await expect(page.locator(result).first()).toBeVisible();
		await expectAccessible(page, address);
	});
