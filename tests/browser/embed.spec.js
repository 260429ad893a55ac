import { centreOf, DEFAULT_COUNTS, expect, expectSteps, frames, heightOf, test } from './host.js';

const TEXTBOOK = 'start=724/506/831&goal=blank-first';
const MARKUP = '"><img/src="x"></script>';

test.describe('in an iframe', () => {
	test('it is the lab alone, waiting, and leaves history and the wheel to the host', async ({
		page,
		host,
		site
	}) => {
		const address = `${site}embed/?${TEXTBOOK}&heuristic=manhattan`;
		await host.open(
			`<iframe sandbox="allow-scripts allow-same-origin" src="${address}" width="900" height="500"></iframe>
			<div style="height: 3000px"></div>`,
			''
		);
		const frame = page.frameLocator('iframe');
		const entries = await page.evaluate('history.length');
		await expect(frame.locator('[data-panel]')).toHaveAttribute('data-expanded', '1480');
		await frames(page);
		await expectSteps(frame, [0]);
		await expect(frame.getByRole('link')).toHaveCount(0);
		expect(await heightOf(frame.getByRole('group', { name: 'Search lab' }))).toBe(500);

		await frame.getByRole('button', { name: 'Jump to the end' }).click();
		await expectSteps(frame, [1480]);
		expect([page.frames()[1].url(), await page.evaluate('history.length')]).toEqual([
			address,
			entries
		]);

		const { x, y } = await centreOf(frame.getByRole('application'));
		await page.mouse.move(x, y);
		await page.mouse.wheel(0, 80);
		await expect.poll(() => page.evaluate('scrollY')).toBe(80);
	});

	test('it reports a height that fits, as the width changes', async ({ page, host, site }) => {
		await host.open(
			`<iframe src="${site}embed/?step=end&height=auto" width="1000" height="200" style="border: 0"></iframe>`,
			`<script>onmessage = ({ data }) => {
				if (data.subject === 'lti.frameResize') document.querySelector('iframe').height = data.height;
			}</script>`
		);
		const [iframe, frame] = [page.locator('iframe'), page.frameLocator('iframe')];
		const overflow = (root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight];
		const heights = [];
		for (const width of [1000, 320, 1000]) {
			await iframe.evaluate((iframe, width) => (iframe.width = width), width);
			await expectSteps(frame, DEFAULT_COUNTS);
			await expect.poll(() => heightOf(iframe)).not.toBe(heights.at(-1) ?? 200);
			await expect(async () => {
				const height = await heightOf(iframe);
				await frames(page);
				expect(await heightOf(iframe)).toBe(height);
				expect(await frame.locator('html').evaluate(overflow)).toEqual([0, 0]);
			}).toPass({ timeout: 15_000 });
			heights.push(await heightOf(iframe));
		}
		expect(heights[1]).toBeGreaterThan(heights[0]);
		expect(heights[2]).toBe(heights[0]);
	});

	test('it stores nothing, even on the host’s own origin', async ({ page }) => {
		await page.goto('embed/?step=3');
		await page.getByRole('button', { name: 'Step forward' }).click();
		await expectSteps(page, [4, 4]);
		await page.reload();
		await expectSteps(page, [3, 3]);
		expect(await page.evaluate('sessionStorage.length + localStorage.length')).toBe(0);
	});

	test('it starts no worker until the host scrolls to it', async ({ page, host, site }) => {
		await host.open(
			`<div style="height: 3000px"></div><iframe src="${site}embed/?step=end" width="900" height="600"></iframe>`,
			''
		);
		await expect(page.frameLocator('iframe').locator('main > *')).toBeAttached();
		await frames(page);
		expect(page.workers()).toHaveLength(0);
		await page.locator('iframe').scrollIntoViewIfNeeded();
		await expectSteps(page.frameLocator('iframe'), DEFAULT_COUNTS);
	});
});

test.describe('bad links', () => {
	for (const [fault, query, message, mend] of [
		[
			'a bad value',
			'algorithm=astra',
			/algorithm .*astra.* bfs, ucs, .*idastar/,
			'Use the default'
		],
		['a misspelt name', 'heurstic=manhattan', /heurstic.*mean heuristic/, 'Read it as heuristic'],
		['a cut value', 'panels=astar:manh', /heuristic .*manh.* manhattan/, 'Use the default'],
		['a cut name', 'heuris', /heuris.*mean heuristic/, 'Leave it out'],
		['a cut escape', 'weight=%E0%A4%', /weight .* a number from 0/, 'Use the default']
	])
		test(`${fault} is named, and the rest is kept`, async ({ page }) => {
			await page.goto(`embed/?${TEXTBOOK}&step=end&utm_source=mail&${query}`);
			await expect(page.getByRole('alert')).toHaveText(message);
			await page.getByRole('button', { name: mend }).click();
			await expect(page.locator('[data-panel]').last()).toHaveAttribute('data-step', '1480');
		});

	test('on the site, a cut board is mended in place and in the address', async ({ page }) => {
		await page.goto('?step=end&heuristic=manhattan&goal=blank-first&start=724/506/8');
		await expect(page.getByRole('alert')).toContainText('start is not a board');
		await expect(page.getByRole('textbox')).toHaveValue('724/506/8');
		await page.getByRole('textbox').fill('724/506/831');
		await page.getByRole('button', { name: 'Use this value' }).click();
		await expect(page.locator('[data-panel]')).toHaveAttribute('data-expanded', '1480');
		await expect(page).toHaveURL(/start=724\/506\/831.*goal=blank-first/);
	});

	test('markup in a link stays text', async ({ page }) => {
		for (const name of ['start', 'heuristic', 'panels', 'theme', 'lang', 'height']) {
			await page.goto(`embed/?${new URLSearchParams({ [name]: MARKUP })}`);
			await expect(page.getByRole('alert')).toContainText(name === 'panels' ? 'Panel 1' : name);
			await expect(page.getByRole('textbox')).toHaveValue(MARKUP);
			await expect(page.locator('img')).toHaveCount(0);
		}
	});

	test('huge values get a short message', async ({ page, host }) => {
		await host.open('<slide-star></slide-star>');
		const lab = page.locator('slide-star');
		for (const [name, piece] of [
			['start', '1,'],
			['goal', '['],
			['heuristic', '('],
			['panels', 'bfs;'],
			['weight', '9'],
			['move-order', 'U']
		]) {
			await lab.evaluate(
				(lab, [name, piece]) => lab.setAttribute(name, piece.repeat(100_000)),
				[name, piece]
			);
			await expect(lab.getByRole('alert')).toContainText(name);
			expect((await lab.getByRole('alert').textContent()).length).toBeLessThan(300);
			await lab.evaluate((lab, name) => lab.removeAttribute(name), name);
		}
		await expectSteps(lab, [0, 0]);
	});

	test('extreme values that are valid simply run', async ({ page }) => {
		for (const query of ['step=1e300', 'autoplay&speed=1e999', 'step=end&max-seconds=1e999']) {
			await page.goto(`embed/?${query}`);
			await expectSteps(page, DEFAULT_COUNTS);
		}
	});

	test('a link gets more nodes than usual only after a click', async ({ page }) => {
		await page.goto('embed/?max-nodes=20000000&step=end');
		await expect(page.getByText('It is running with 2,000,000')).toBeVisible();
		await page.getByRole('button', { name: 'Allow 20,000,000 nodes' }).click();
		await expect(page.getByText('It is running with')).toHaveCount(0);
		await expectSteps(page, DEFAULT_COUNTS);
	});
});
