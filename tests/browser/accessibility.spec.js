import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.js';
import {
	button,
	dialog,
	openDetails,
	openLab,
	openMenu,
	openView,
	panel,
	PHONE,
	tree
} from './lab-page.js';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Everything is checked in the light theme; the dark one differs only in colour. */
async function expectAccessible(page, state, part) {
	for (const colorScheme of ['light', 'dark']) {
		await page.emulateMedia({ colorScheme });
		const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
		if (part) axe.include(part);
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
		for (const name of ['step', 'node', 'compare']) {
			await expect(await openView(page, name)).toBeVisible();
			await expectAccessible(page, `${screen}, ${name}`);
		}
	});

test('on a phone, the floating timeline never hides the focus', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await openLab(page, 'step=end&panels=astar;bfs;greedy;astar:misplaced');
	const timeline = page.getByRole('group', { name: 'Timeline' });
	await tree(page, 2).press('Tab');
	const picker = page.getByLabel('Algorithm of panel 4');
	await expect(picker).toBeFocused();
	const { y, height } = await picker.boundingBox();
	expect(y + height).toBeLessThanOrEqual((await timeline.boundingBox()).y);
});

test('the menus, the solution and a presentation', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await openLab(page, 'step=end');
	await expectAccessible(page, 'first screen');
	await openDetails(page, 0);
	await expectAccessible(page, 'details', '[data-menu]');
	await openMenu(page);
	await expectAccessible(page, 'menu', '[data-menu]');
	await page.keyboard.press('Escape');
	await button(panel(page, 1), 'Play solution').click();
	await expect(page.getByRole('option', { name: /^Move 14 of 14/ })).toBeAttached();
	await expectAccessible(page, 'solution');
	await page.setViewportSize({ width: 1280, height: 720 });
	await openLab(page, 'step=9&mode=present');
	await expectAccessible(page, 'present');
});

test('forced colours keep the slider, the legend and the cards', async ({ page }) => {
	await page.emulateMedia({ forcedColors: 'active' });
	await openLab(page, 'step=20');
	await expect(page.locator('[data-timeline]')).toHaveCSS('background-image', /gradient/);
	const backgrounds = (parts) =>
		parts.evaluateAll(
			(all) => new Set(all.map((one) => getComputedStyle(one).backgroundColor)).size
		);
	const chips = page.getByRole('img', { name: /^Colour shows f/ }).locator('> *');
	await expect.poll(() => backgrounds(chips)).toBeGreaterThan(3);
	await expect.poll(() => backgrounds(page.locator('[data-card=current] span'))).toBeGreaterThan(3);
});

test('the dialogs', async ({ page }) => {
	await openLab(page, 'panels=astar;astar:goal=spiral;bfs:max-nodes=50&step=end');
	await expectAccessible(page, 'notices');
	for (const name of ['Edit boards', 'Options', 'Why?', 'Share']) {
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
	['check/', ['Fill in an example'], '[data-fault]'],
	['check/?check=count', ['Fill in an example'], '[data-next]'],
	['check/?check=solution', ['Fill in an example'], '[data-marked]'],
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
