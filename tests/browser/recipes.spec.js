import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from './chromium.js';
import { centreOf, DEFAULT_COUNTS, expect, expectSteps, panelData, test } from './host.js';
import { serve } from './serve.js';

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
	const play = page.getByRole('button', { name: 'Play', exact: true, includeHidden: true });
	await expect(play).toBeAttached();
});

test('GitHub Pages, through Jekyll', async ({ page }, testInfo) => {
	test.skip(!installed('jekyll'), 'needs Jekyll');
	const [source, published] = ['source', 'published'].map((name) => testInfo.outputPath(name));
	cpSync('build', join(source, 'slidestar'), { recursive: true });
	writeFileSync(join(source, '_config.yml'), recipe('GitHub Pages', '', 'yaml'));
	execFileSync('jekyll', ['build', '--quiet', '--source', source, '--destination', published]);
	const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();
	expect(filesIn(join(published, 'slidestar'))).toEqual(filesIn('build'));

	const server = await serve({ '/repository/': published });
	await page.goto(`${server.origin}/repository/slidestar/?step=end`);
	await expectSteps(page, DEFAULT_COUNTS);
	await page.getByRole('link', { name: 'Examples' }).click();
	await expect(page).toHaveTitle(/Examples/);
	server.close();
});

/**
 * Does what Canvas LMS does with a message (ui/shared/lti/jquery in its source): it loads the handler
 * on demand, sizes the frame that sent it by attribute and style, and sends a reply.
 */
function listenLikeCanvas() {
	addEventListener('message', async ({ data, source, origin }) => {
		const { subject, height } = typeof data === 'string' ? JSON.parse(data) : data;
		if (subject !== 'lti.frameResize') return;
		await new Promise((resolve) => setTimeout(resolve));
		const frame = [...document.getElementsByTagName('iframe')].find(
			({ contentWindow }) => contentWindow === source
		);
		// Any other value is used as it is, and "640" is no CSS length.
		frame.height = frame.style.height = typeof height === 'number' ? `${height}px` : height;
		source.postMessage({ subject: `${subject}.response` }, origin);
	});
}

test('Canvas fits each frame to its lab, even if it begins to listen late', async ({
	page,
	host,
	site
}) => {
	const frame = (width) =>
		`<iframe src="${site}embed/?step=end&amp;height=auto" style="width: ${width}px; height: 250px; border: 0"></iframe>`;
	await host.open(frame(900) + frame(360), '');
	const frames = [0, 1].map((index) => page.frameLocator('iframe').nth(index));
	for (const frame of frames) await expectSteps(frame, DEFAULT_COUNTS);
	await page.evaluate(listenLikeCanvas);
	for (const frame of frames)
		await expect
			.poll(() =>
				frame
					.locator('main')
					.evaluate((main) => [main.offsetHeight - innerHeight, innerHeight > 400])
			)
			.toEqual([0, true]);
});
