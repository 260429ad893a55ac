import { expect, test } from './fixtures.js';
import { button, expectNoSidewaysScroll, expectSteps, panel, PHONE } from './lab-page.js';

test('every lesson has a live lab, and the proof’s node follows the step', async ({ page }) => {
	await page.goto('learn/');
	await expect(page.locator('[data-lesson-lab]')).toHaveCount(9);
	for (const figure of await page.locator('[data-lesson-lab]').all()) {
		await figure.scrollIntoViewIfNeeded();
		await expect(panel(figure, 0)).toHaveAttribute('data-status', /solv/);
	}
	const proof = page.locator('[data-lesson-lab=proof]');
	const before = await page.locator('[data-witness]').textContent();
	await button(proof, 'Jump to the end (End)').click();
	await expect(page.locator('[data-witness]')).not.toHaveText(before);
	await proof.getByRole('link', { name: 'Open in the lab' }).click();
	await expectSteps(page, 80);
});

test('on a phone the menu reaches every page, and none scrolls sideways', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await page.goto('./?step=0');
	for (const name of [
		'Examples',
		'Learn',
		'Practice',
		'Check my work',
		'Experiment',
		'Heuristics'
	]) {
		await button(page, 'Menu').click();
		await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).click();
		await expect(page).toHaveTitle(`${name} · Slidestar`);
		await expectNoSidewaysScroll(page);
	}
});

test('on a phone no lesson’s lab is cut off by its frame', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await page.goto('learn/');
	for (const figure of await page.locator('[data-lesson-lab]').all()) {
		await figure.scrollIntoViewIfNeeded();
		await expect(panel(figure, 0)).toHaveAttribute('data-status', /solv/);
		const lab = figure.getByRole('group', { name: 'Search lab' });
		await expect.poll(() => lab.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
	}
});
