// What a visitor on a slow line sees while a part is on its way.
import { expect, test } from './fixtures.js';
import { button, dialog, openLab, tree } from './lab-page.js';

/** Holds back every script from now on, until the returned function is called. */
async function holdScripts(page) {
	let release;
	const released = new Promise((resolve) => (release = resolve));
	await page.route(/\.js$/, (route) => released.then(() => route.continue()));
	return release;
}

test('a page shows no English while its own language is coming', async ({ page }) => {
	const release = await holdScripts(page);
	await page.goto('examples/?lang=vi', { waitUntil: 'commit' });
	await expect(page.locator('h1')).toHaveText('Examples');
	// At its start, before the wait can run out.
	await page.evaluate(() =>
		document.getAnimations().forEach((wait) => (wait.pause(), (wait.currentTime = 0)))
	);
	await expect(page.locator('h1')).toBeHidden();
	release();
	await expect(page.getByRole('heading', { name: 'Ví dụ', level: 1 })).toBeVisible();
});

test('Esc calls off a dialog that has not arrived, and Explain shows that it is coming', async ({
	page
}) => {
	await openLab(page, 'step=3');
	const release = await holdScripts(page);
	await button(page, 'Explain').click();
	await expect(page.getByRole('progressbar', { name: 'Explain' })).toBeVisible();
	await button(page, 'Options').click();
	await page.keyboard.press('Escape');
	release();
	await expect(page.locator('[data-loading]')).toHaveCount(0);
	await expect(page.locator('[data-view=step]')).toBeVisible();
	await expect(dialog(page)).toHaveCount(0);
});

test('a step’s sentence that comes late does not speak over a node', async ({ page }) => {
	const spoken = page.locator('[data-announcement]');
	// Or else the test's own calls would count as a visitor's, and load the sentences at once.
	await page.addInitScript(() =>
		Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } })
	);
	await openLab(page, 'step=3');
	const release = await holdScripts(page);
	await page.evaluate('navigator.userActivation.hasBeenActive = true');
	await page.keyboard.press('ArrowRight');
	await tree(page, 0).press('ArrowDown');
	await expect(spoken).toHaveText(/^n\d/);
	release();
	await page.evaluate(() => new Promise((later) => setTimeout(later, 500)));
	await expect(spoken).toHaveText(/^n\d/);
	await page.keyboard.press('.');
	await expect(spoken).toContainText('Step 5');
});
