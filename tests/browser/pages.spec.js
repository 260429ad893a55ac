import { expect, test } from './fixtures.js';
import { button, expectNoSidewaysScroll, PHONE } from './lab-page.js';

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
