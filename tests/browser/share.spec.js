import { readFileSync } from 'node:fs';
import { DEFAULT_COUNTS, expect, expectSteps, heightOf, test } from './host.js';

const TEXTBOOK = 'start=724/506/831&goal=blank-first';

/** Opens the lab, waits for these steps, and presses Share. */
async function share(page, query, steps) {
	await page.goto(`?${query}`);
	await expectSteps(page, steps);
	await page.getByRole('button', { name: 'Share' }).click();
}

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const select = (page, name, label) =>
	page.getByRole('dialog').getByRole('combobox', { name }).selectOption({ label });

async function snippet(page, way) {
	await choose(page, way);
	return page.locator('[data-snippet]').inputValue();
}

async function download(page, button) {
	const [file] = await Promise.all([
		page.waitForEvent('download'),
		page.getByRole('button', { name: button }).click()
	]);
	return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test.describe('links and embeds', () => {
	test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

	test('the preview follows the choices, and adds nothing to the history', async ({ page }) => {
		await share(page, 'step=12', [12, 12]);
		const entries = await page.evaluate('history.length');
		const preview = page.frameLocator('dialog iframe');
		await expectSteps(preview, [12, 12]);
		await select(page, 'It opens', 'At the start, waiting');
		await expectSteps(preview, [0, 0]);
		await select(page, 'Controls', 'All');
		await expect(preview.getByRole('button', { name: 'Add panel' })).toBeVisible();
		await select(page, 'Height', 'Fit the content');
		await expect
			.poll(() => preview.locator('main').evaluate((main) => main.offsetHeight - innerHeight))
			.toBe(0);
		expect(await page.evaluate('history.length')).toBe(entries);
	});

	test('the copied link opens paused at the step where playing stopped', async ({ page }) => {
		await page.goto(`?${TEXTBOOK}&heuristic=manhattan&autoplay=true&speed=20`);
		const panel = page.locator('[data-panel]');
		await expect(panel).toHaveAttribute('data-step', /\d\d/);
		await page.getByRole('button', { name: 'Share' }).click();
		await choose(page, 'Link');
		await page.getByRole('button', { name: 'Copy' }).click();
		const link = await page.evaluate('navigator.clipboard.readText()');
		const step = Number(new URL(link).searchParams.get('step'));
		expect(step).toBeGreaterThan(9);
		await expectSteps(page, [step]);

		await page.goto(link);
		await expect(panel).toHaveAttribute('data-expanded', '1480');
		await expectSteps(page, [step]);
		await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
	});

	test('both snippets work when pasted, and carry no markup from the link', async ({
		page,
		host
	}) => {
		const query = new URLSearchParams({
			panels: 'astar:manhattan + 0;astar:goal=# "><img></slide-star>\n012/345/678'
		});
		await share(page, `${TEXTBOOK}&step=end&${query}`, [1480, 1480]);
		await select(page, 'Height', '480 px');
		const pasted = [await snippet(page, 'Iframe'), await snippet(page, 'Element')];
		await host.open(pasted.join('\n'), '');
		await expectSteps(page.frameLocator('iframe'), [1480, 1480]);
		await expectSteps(page, [1480, 1480]);
		await expect(page.locator('img')).toHaveCount(0);
		await expect(page.locator('iframe')).toHaveAttribute('title', /^Slidestar: /);
		for (const tag of ['iframe', 'slide-star']) expect(await heightOf(page.locator(tag))).toBe(480);
	});

	test('a board with more text than a server takes is shared in its short form', async ({
		page,
		host
	}) => {
		const goal = encodeURIComponent(`# ${'A long title. '.repeat(1500)}\n012/345/678`);
		await page.goto(`#?start=724/506/831&heuristic=manhattan&step=end&goal=${goal}`);
		await expectSteps(page, [1480]);
		await page.getByRole('button', { name: 'Share' }).click();
		const [link, iframe] = [await snippet(page, 'Link'), await snippet(page, 'Iframe')];
		await host.open(iframe, '');
		await expectSteps(page.frameLocator('iframe'), [1480]);
		await page.goto(link);
		await expectSteps(page, [1480]);
	});

	test('a shared exercise is the same exercise', async ({ page, host }) => {
		await page.goto('?mode=practice&level=2&seed=7');
		const boards = (scope) =>
			scope.getByRole('group', { name: 'Search lab' }).getByRole('img').first();
		const board = await boards(page).getAttribute('aria-label');
		await page.getByRole('button', { name: 'Share' }).click();
		await host.open(await snippet(page, 'Element'), '');
		await expect(boards(page)).toHaveAttribute('aria-label', board);
	});

	test('the offline file works from disk and asks for nothing', async ({ page, host, context }) => {
		await share(page, 'step=end', DEFAULT_COUNTS);
		await choose(page, 'Offline file');
		const { name, bytes } = await download(page, 'Download');
		host.put(name, bytes);
		await page.goto('about:blank');
		await context.setOffline(true);
		const asked = [];
		page.on('request', (request) => request.url().startsWith('blob:') || asked.push(request.url()));
		await page.goto(host.onDisk(name));
		await expectSteps(page, DEFAULT_COUNTS);
		expect(asked).toEqual([host.onDisk(name)]);
		expect(await heightOf(page.getByRole('group', { name: 'Search lab' }))).toBe(
			page.viewportSize().height
		);
	});
});

test.describe('exports', () => {
	test('each format downloads the step on screen', async ({ page }) => {
		// The blank is in the middle, so the first step makes four children.
		await share(page, `${TEXTBOOK}&heuristic=manhattan&step=1`, [1]);
		await choose(page, 'Export this step');
		const files = {};
		for (const format of ['SVG', 'PNG', 'DOT', 'forest', 'CSV', 'Markdown']) {
			const { name, bytes } = await download(page, format);
			files[name.replace(/slidestar-(panel-1-)?step-1\./, '')] = bytes;
		}
		expect(Object.keys(files)).toEqual(['svg', 'png', 'dot', 'tex', 'csv', 'md']);
		expect(String(files.svg)).toMatch(/1 expanded[^]*frontier/);
		expect(String(files.dot).match(/->/g)).toHaveLength(4);
		expect(String(files.tex)).toContain('\\begin{forest}');
		for (const table of [files.csv, files.md])
			for (const child of ['704/526/831', '724/536/801', '724/056/831', '724/560/831'])
				expect(String(table)).toContain(child);

		for (const [type, bytes] of [
			['svg+xml', files.svg],
			['png', files.png]
		]) {
			const width = await page.evaluate(
				async (src) => {
					const image = Object.assign(new Image(), { src });
					await image.decode();
					return image.naturalWidth;
				},
				`data:image/${type};base64,${bytes.toString('base64')}`
			);
			expect(width).toBeGreaterThan(300);
		}
	});

	test('only pictures take all panels at once', async ({ page }) => {
		await share(page, 'step=end', DEFAULT_COUNTS);
		await choose(page, 'Export this step');
		await choose(page, 'All panels');
		await expect(page.getByText('Choose one panel')).toHaveCount(4);
		expect(String((await download(page, 'SVG')).bytes)).toMatch(/266 expanded[^]*80 expanded/);
	});

	test('a tree too large for a format says so, and PNG still takes it', async ({ page }) => {
		await page.goto(`?${TEXTBOOK}&algorithm=bfs&step=end`);
		await expect(page.getByRole('button', { name: 'Play solution' })).toBeVisible();
		await page.getByRole('button', { name: 'Share' }).click();
		await choose(page, 'Export this step');
		const limits = { SVG: '100,000', DOT: '5,000', forest: '100', CSV: '1,000', Markdown: '1,000' };
		for (const [name, most] of Object.entries(limits)) {
			const row = page.getByRole('listitem').filter({ has: page.getByRole('button', { name }) });
			await expect(row).toContainText(`takes up to ${most}.`);
			await expect(row.getByRole('button')).toBeDisabled();
		}
		expect((await download(page, 'PNG')).bytes.toString('latin1', 1, 4)).toBe('PNG');
	});
});
