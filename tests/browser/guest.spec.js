import { centreOf, DEFAULT_COUNTS, ENDLESS, expect, expectSteps, frames } from './host.js';
import { openDetails } from './lab-page.js';
import { heightOf, panelData, test, TEXTBOOK } from './host.js';

const FINISHED = '<slide-star step="end"></slide-star>';
const GAP = '<div style="height: 3000px"></div>';

const expectWorkers = (page, count) => expect.poll(() => page.workers().length).toBe(count);

/** The computed style of everything that `locator` finds. */
const stylesOf = (locator) =>
	locator.evaluateAll((elements) =>
		elements.map((element) => {
			const style = getComputedStyle(element);
			return Array.from(style, (name) => `${name}: ${style.getPropertyValue(name)}`).join('\n');
		})
	);

test.describe('looks', () => {
	test('the host’s styles do not reach in', async ({ page, host }) => {
		await host.open('<slide-star step="5" style="width: 900px"></slide-star>');
		await expectSteps(page, [5, 5]);
		const inside = page.locator('[data-panel] p, [data-timeline], button');
		const before = await stylesOf(inside);
		await page.addStyleTag({
			content: `html { font-size: 40px; direction: rtl; --ink: red; --button: 90px; --line: red }
				body, div, p, button, .row, .card { color: red; font: italic 30px/3 serif; letter-spacing: 4px;
				text-align: center; text-transform: uppercase; white-space: pre; text-shadow: 1px 1px red }`
		});
		expect(await stylesOf(inside)).toEqual(before);
	});

	test('its styles and names do not reach out', async ({ page, host, site }) => {
		await host.open(
			`<main class="slidestar"><p class="row error">a</p><button class="primary">b</button></main>${FINISHED}`,
			''
		);
		const outside = page.locator('main, main *');
		const globals = () => page.evaluate(() => Object.keys(window));
		const [styles, names] = [await stylesOf(outside), await globals()];
		await page.addScriptTag({ url: `${site}slidestar.js` });
		await expectSteps(page, DEFAULT_COUNTS);
		expect(await stylesOf(outside)).toEqual(styles);
		// Svelte keeps a counter for unique ids there.
		expect((await globals()).filter((name) => name !== '__svelte')).toEqual(names);
	});

	test('custom properties theme it, down to the drawn tree', async ({ page, host }) => {
		await host.open(`<style>body { --slidestar-background: rgb(1, 2, 3); --slidestar-surface: rgb(4, 5, 6);
			--slidestar-text: rgb(250, 251, 252); --slidestar-accent: rgb(7, 8, 9);
			--slidestar-solution: rgb(255, 0, 255); --slidestar-font: cursive }</style>${FINISHED}`);
		await expectSteps(page, DEFAULT_COUNTS);
		const panel = page.locator('[data-panel]').first();
		await expect(page.locator('[data-theme]')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
		await expect(panel).toHaveCSS('background-color', 'rgb(4, 5, 6)');
		await expect(panel).toHaveCSS('color', 'rgb(250, 251, 252)');
		await expect(panel).toHaveCSS('font-family', 'cursive');
		const tree = panel.getByRole('application');
		await tree.focus();
		await expect(tree).toHaveCSS('outline-color', 'rgb(7, 8, 9)');
		const hasMagenta = (canvas) => {
			const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
			return new Uint32Array(data.buffer).includes(0xffff00ff);
		};
		await expect.poll(() => tree.locator('canvas').evaluate(hasMagenta)).toBe(true);
	});

	for (const [where, style] of [
		['a block', ''],
		['a flex row', 'display: flex'],
		['a centred column', 'display: flex; flex-direction: column; align-items: center']
	])
		test(`fills ${where} from 320 px up`, async ({ page, host }) => {
			await host.open(
				`<main style="${style}"><slide-star step="end" controls="full"></slide-star>`
			);
			for (const width of [320, 700, 1200, 320]) {
				await page
					.locator('main')
					.evaluate((main, width) => (main.style.width = width), `${width}px`);
				await expectSteps(page, DEFAULT_COUNTS);
				const size = (lab) => [
					lab.offsetWidth,
					lab.scrollWidth,
					lab.scrollHeight - lab.clientHeight
				];
				const lab = page.getByRole('group', { name: 'Search lab' });
				await expect.poll(() => lab.evaluate(size)).toEqual([width, width, 0]);
			}
		});

	test('takes its height from the attribute or from CSS', async ({ page, host }) => {
		await host.open(`<slide-star height="420"></slide-star>
			<slide-star style="height: 400px; width: 320px"></slide-star>`);
		for (const [index, height] of [420, 400].entries()) {
			const lab = page.locator('slide-star').nth(index);
			await expect(lab.getByRole('button', { name: 'Play' })).toBeInViewport({ ratio: 1 });
			expect(await heightOf(lab)).toBe(height);
			expect(await heightOf(lab.getByRole('group', { name: 'Search lab' }))).toBe(height);
		}
	});

	test('holds its room before it starts', async ({ page, host }) => {
		await host.open(GAP + FINISHED);
		const lab = page.locator('slide-star');
		const waiting = await heightOf(lab);
		await lab.scrollIntoViewIfNeeded();
		await expectSteps(page, DEFAULT_COUNTS);
		expect(Math.abs((await heightOf(lab)) - waiting)).toBeLessThan(40);
	});
});

test.describe('input', () => {
	test.use({ hasTouch: true });

	test('a wheel or one finger scrolls the host, even over a zoomed tree', async ({
		page,
		host
	}) => {
		await host.open(FINISHED + GAP);
		await expectSteps(page, DEFAULT_COUNTS);
		const tree = page.getByRole('application').first();
		const centre = await centreOf(tree);
		await page.mouse.move(centre.x, centre.y);
		await page.keyboard.down('Control');
		await page.mouse.wheel(0, -50);
		await page.keyboard.up('Control');
		await expect(tree).not.toHaveAttribute('data-camera', 'fit');
		expect(await page.evaluate('scrollY')).toBe(0);

		await page.mouse.wheel(0, 50);
		await expect.poll(() => page.evaluate('scrollY')).toBe(50);

		const session = await page.context().newCDPSession(page);
		const touch = (type, ...touchPoints) =>
			session.send('Input.dispatchTouchEvent', { type, touchPoints });
		await touch('touchStart', centre);
		for (const up of [30, 60, 90, 120]) await touch('touchMove', { ...centre, y: centre.y - up });
		await touch('touchEnd');
		await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(100);
	});

	test('the pointer goes through it where the host says so', async ({ page, host }) => {
		await host.open(`<section style="pointer-events: none">${FINISHED}</section>`);
		await expectSteps(page, DEFAULT_COUNTS);
		expect(await page.evaluate('document.elementFromPoint(300, 300).localName')).toBe('body');
	});

	test('keys act only with focus, and the host’s address is left alone', async ({ page, host }) => {
		const body = `<slide-star step="5" controls="full"></slide-star>
			<script>keys = []; document.addEventListener('keydown', ({ key }) => keys.push(key))</script>`;
		const address = `${host.write('lecture.html', body, host.script)}?step=9&lang=zh#part-2`;
		await page.goto(address);
		const entries = await page.evaluate('history.length');
		await expectSteps(page, [5, 5]);
		await page.keyboard.press('End');
		await page.locator('[data-timeline]').focus();
		await page.keyboard.press('ArrowRight');
		await page.keyboard.press('Escape');
		await expectSteps(page, [6, 6]);
		expect(await page.evaluate('keys')).toEqual(['End', 'Escape']);

		await openDetails(page, 0);
		await page.getByRole('button', { name: 'Remove Misplaced' }).click();
		await expectSteps(page, [6]);
		expect(await page.evaluate('[location.href, history.length]')).toEqual([address, entries]);
		expect(await page.evaluate('localStorage.length + document.cookie.length')).toBe(0);
	});
});

test.describe('work', () => {
	test('no worker starts until the lab is near the viewport', async ({ page, host }) => {
		await host.open(`<slide-star hidden></slide-star>${GAP}${FINISHED}`);
		await frames(page);
		expect(page.workers()).toHaveLength(0);
		await page.evaluate('scrollTo(0, 3000 - innerHeight - 50)');
		await expectWorkers(page, 2);
		await expect(page.locator('slide-star').last()).not.toBeInViewport();
	});

	test('off screen the search and the clock rest, and go on afterwards', async ({ page, host }) => {
		await host.open(`<slide-star ${ENDLESS} autoplay speed="20"></slide-star>${GAP}
			<script>addEventListener('step', ({ detail }) => (window.step = detail.step))</script>`);
		const progress = async () => [
			await page.evaluate('window.step'),
			...(await panelData(page, 'expanded'))
		];
		await expect.poll(() => page.evaluate('window.step ?? 0')).toBeGreaterThan(0);

		await page.evaluate('scrollTo(0, 3000)');
		let resting;
		await expect(async () => {
			resting = await progress();
			await frames(page, 30);
			expect(await progress()).toEqual(resting);
		}).toPass({ timeout: 15_000 });

		await page.evaluate('scrollTo(0, 0)');
		for (const index of [0, 1])
			await expect.poll(async () => (await progress())[index]).toBeGreaterThan(resting[index]);
	});

	test('ten on a page each start in turn and finish', async ({ page, host }) => {
		await host.open(`<slide-star ${TEXTBOOK} autoplay speed="10000"></slide-star>`.repeat(10));
		await expectWorkers(page, 2);
		for (const lab of await page.locator('slide-star').all()) {
			await lab.scrollIntoViewIfNeeded();
			await expectSteps(lab, [1480]);
		}
		await page.evaluate(() => document.body.replaceChildren());
		await expectWorkers(page, 0);
	});

	test('100 mounts and removals leave no worker, node, listener or memory', async ({
		page,
		host
	}) => {
		test.slow();
		await host.open('');
		const session = await page.context().newCDPSession(page);
		const cycle = async (count) => {
			await page.evaluate(async (count) => {
				while (count--) {
					document.body.innerHTML = '<slide-star heuristic="misplaced" height="300"></slide-star>';
					const lab = document.body.firstChild;
					// Some go when they have drawn, some while playing, and some before any answer.
					if (count % 2) lab.play();
					else lab.seek('end');
					if (count % 4 === 0) await new Promise((done) => lab.addEventListener('finish', done));
					await new Promise(requestAnimationFrame);
					lab.remove();
				}
			}, count);
			await expectWorkers(page, 0);
		};
		const held = async () => {
			await session.send('HeapProfiler.collectGarbage');
			const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
			return {
				...(await session.send('Memory.getDOMCounters')),
				bytes: usedSize + backingStorageSize
			};
		};
		// Svelte keeps one copy of each piece of markup that has been shown, so one lab shows them all.
		await page.evaluate(() => {
			document.body.innerHTML = '<slide-star heuristic="misplaced" height="300"></slide-star>';
		});
		await expectSteps(page, [0]);
		await page.locator('slide-star').evaluate((lab) => lab.play());
		await expect(page.locator('[data-card=waiting]').first()).toBeAttached();
		await expect(page.locator('[data-opens-solution]')).toBeAttached();
		await cycle(20);
		const before = await held();
		await cycle(100);
		await expect(async () => {
			const after = await held();
			expect(after.nodes).toBeLessThanOrEqual(before.nodes);
			expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
			// Compiled code still grows a little. A hundred labs held would be tens of megabytes.
			expect(after.bytes - before.bytes).toBeLessThan(1_500_000);
		}).toPass({ timeout: 15_000 });
	});
});
