import { DEFAULT_COUNTS, expect, expectSteps, heightOf, test } from './host.js';
import { choose, download, select, share, snippet, TEXTBOOK } from './share-page.js';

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
		await expect(preview.getByRole('combobox').first()).toBeVisible();
		await select(page, 'Height', 'Fit the content');
		await expect
			.poll(() => preview.locator('main').evaluate((main) => main.offsetHeight - innerHeight))
			.toBe(0);
		const shown = await heightOf(page.locator('dialog iframe'));
		expect(await snippet(page, 'Iframe')).toContain(` height="${shown}"`);
		expect(await page.evaluate('history.length')).toBe(entries);
		await choose(page, 'Link');
		await expect(page.locator('dialog iframe')).toHaveCount(0);
	});

	test('the choices outlast other tabs and Esc, pressed in the preview', async ({ page }) => {
		await share(page, 'step=12', [12, 12]);
		await select(page, 'It opens', 'Playing in a loop');
		await select(page, 'Height', '480 px');
		const before = await snippet(page, 'Element');
		await choose(page, 'Export this step');
		await choose(page, 'Link or embed');
		await page.frameLocator('dialog iframe').getByRole('application').first().press('Escape');
		await expect(page.getByRole('dialog')).toHaveCount(0);
		await page.getByRole('button', { name: 'Share' }).click();
		await expect(page.locator('[data-snippet]')).toHaveValue(before);
	});

	test('a lab without controls never waits to be started', async ({ page }) => {
		await share(page, 'step=0', [0, 0]);
		for (const opening of ['At the start, waiting', 'Paused at step 0']) {
			await select(page, 'Controls', 'Playback');
			await select(page, 'It opens', opening);
			await select(page, 'Controls', 'None');
			expect(await snippet(page, 'Iframe')).toContain('autoplay=true');
		}
	});

	test('the element’s snippet holds its room while its script is on the way', async ({
		page,
		host
	}) => {
		await share(page, 'step=3', [3, 3]);
		const pasted = await snippet(page, 'Element');
		const held = page.waitForRequest('**/slidestar.js');
		let release;
		await page.route('**/slidestar.js', async (route) => {
			await new Promise((resolve) => (release = resolve));
			await route.continue();
		});
		await page.goto(host.write('index.html', `${pasted}<hr>`), { waitUntil: 'commit' });
		await held;
		const before = await page.locator('hr').boundingBox();
		await expect.poll(() => release).toBeDefined();
		release();
		await expectSteps(page, [3, 3]);
		expect(await page.locator('hr').boundingBox()).toEqual(before);
	});

	test('each way carries the whole view', async ({ page }) => {
		await share(page, 'step=12&layout=rings&select=2:U', [12, 12]);
		for (const way of ['Link', 'Iframe', 'Element'])
			for (const part of [/step="?12/, /layout="?rings/, /select="?2:U/])
				expect(await snippet(page, way)).toMatch(part);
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

	test('a failed download of the lab names its cause, and saves nothing', async ({
		page,
		provoked
	}) => {
		provoked.push(/Failed to load resource/);
		await share(page, 'step=3', [3, 3]);
		await choose(page, 'Offline file');
		await page.clock.install();
		const [saved, button] = [[], page.getByRole('button', { name: 'Download' })];
		page.on('download', (file) => saved.push(file));
		let answer;
		await page.route('**/slidestar.js', (route) => answer(route));
		for (const [cause, failure] of [
			['Check the connection', (route) => route.abort()],
			['error 403', (route) => route.fulfill({ status: 403 })],
			['perhaps a sign-in page', (route) => route.fulfill({ body: '<form>Sign in</form>' })],
			['stopped sending', () => page.clock.fastForward(16_000)]
		]) {
			answer = failure;
			await button.click();
			await expect(page.getByRole('dialog').getByRole('alert')).toContainText(cause);
		}
		answer = () => {};
		await button.dblclick();
		await expect(page.getByText('0 kB so far')).toBeVisible();
		await page.getByRole('button', { name: 'Cancel' }).click();
		await expect(page.getByRole('dialog').getByRole('progressbar')).toHaveCount(0);
		expect(saved).toEqual([]);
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
		await expect(page.locator('[data-status=solved]')).toBeVisible();
		await page.getByRole('button', { name: 'Share' }).click();
		await choose(page, 'Export this step');
		const limits = { DOT: '5,000', forest: '100', CSV: '1,000', Markdown: '1,000' };
		for (const [name, most] of Object.entries(limits)) {
			const row = page.getByRole('listitem').filter({ has: page.getByRole('button', { name }) });
			await expect(row).toContainText(`takes up to ${most}.`);
			await expect(row.getByRole('button')).toBeDisabled();
		}
		expect((await download(page, 'PNG')).bytes.toString('latin1', 1, 4)).toBe('PNG');
	});
});
