import { readFileSync } from 'node:fs';
import { centreOf, expect, expectSteps, panelData, test } from './host.js';

const MANUAL = readFileSync('docs/embedding.md', 'utf8');

/** The first code block in `language` under a heading of the manual, pointed at the test's site. */
function recipe(heading, site, language = 'html') {
	const [, code] = MANUAL.match(new RegExp(`# ${heading}\n[^]*?\`{3}${language}\n([^]*?)\`{3}`));
	return code.replaceAll('https://example.edu/slidestar/', site);
}

test('plain HTML', async ({ page, host, site }) => {
	await page.goto(host.put('index.html', recipe('Plain HTML', site)));
	await page.getByRole('button', { name: 'Show the answer' }).click();
	await expectSteps(page, [1480]);
	await expect(page.locator('body > output')).toHaveText('26 moves');
});

test('an iframe that follows the reported height', async ({ page, host, site }) => {
	const iframe = recipe('Iframe', site).replace('embed/?', 'embed/?height=auto&amp;');
	await host.open(iframe, `<script>${recipe('Iframe', site, 'js')}</script>`);
	const frame = page.frameLocator('iframe');
	await expect(frame.locator('[data-panel]')).toHaveAttribute('data-expanded', '1480');
	await expect(page.locator('iframe')).not.toHaveAttribute('height', '640');
	await expect
		.poll(() => frame.locator('main').evaluate((main) => main.offsetHeight - innerHeight))
		.toBe(0);
});

test('reveal.js', async ({ page, host, site }) => {
	await page.goto(host.put('index.html', recipe('reveal.js', site)));
	const slide = () => page.evaluate('Reveal.getIndices().h');
	await expect(page.locator('[data-status=solved]')).toHaveCount(2);
	// The next slide lies unseen over this one, and its lab must not take the clicks.
	const { x, y } = await centreOf(page.getByRole('heading', { name: 'Which heuristic' }));
	await page.mouse.click(x, y + 100);
	await expect(page.locator('slide-star')).not.toBeFocused();
	await expectSteps(page, [0, 0]);

	await page.keyboard.press('ArrowRight');
	await expect.poll(async () => (await panelData(page, 'step'))[0]).toBeGreaterThan(0);
	await page.getByRole('button', { name: 'Go to the start' }).click();
	await page.keyboard.press('ArrowRight');
	await expectSteps(page, [1, 1]);
	await page.keyboard.press('Space');
	await expectSteps(page, [0, 0]);
	expect(await slide()).toBe(1);

	await page.getByRole('button', { name: 'Play', exact: true }).click();
	await page.mouse.click(5, 5);
	await page.keyboard.press('ArrowRight');
	expect(await slide()).toBe(2);
	await expect(page.locator('[aria-keyshortcuts=Space]')).toHaveText('Play');
});
