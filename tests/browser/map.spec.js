// The picture in a real browser. What is drawn where, at rest, is held in unit/picture.test.js.
import { expect, test } from './fixtures.js';
import { expectSteps, openLab, panel, PHONE, query, tree } from './lab-page.js';

const WIDE = 'start=724506831&goal=blank-first&step=end';

test.use({ reducedMotion: 'reduce' });

/** Has each canvas keep the texts of its latest picture, in its own CSS pixels. */
test.beforeEach(({ page }) =>
	page.addInitScript(() => {
		const { prototype } = CanvasRenderingContext2D;
		const { clearRect, fillText } = prototype;
		// Safari before 17.2 has none.
		delete prototype.reset;
		prototype.clearRect = function (...area) {
			this.canvas.texts = [];
			clearRect.apply(this, area);
		};
		prototype.fillText = function (text, x, y, ...rest) {
			const scale = (this.getTransform().a * this.canvas.clientWidth) / this.canvas.width;
			const size = parseFloat(this.font.match(/[\d.]+px/)) * scale;
			this.canvas.texts?.push({
				text,
				x: x * scale,
				y: y * scale - size * 0.36,
				size,
				colour: this.fillStyle
			});
			fillText.call(this, text, x, y, ...rest);
		};
	})
);

const canvasOf = (page, index) => tree(page, index).locator('canvas');
const textsOf = (page, index) => canvasOf(page, index).evaluate((canvas) => canvas.texts ?? []);
const numbersOf = async (page, index) =>
	(await textsOf(page, index)).filter(({ text }) => /^\d+$/.test(text));
const placeOf = ({ x, y }) => `${Math.round(x)},${Math.round(y)}`;
const zoomOf = (page) => +(query(page).zoom?.split(',')[1] ?? 0);

/** The step's cards take room from the trees just after the first picture. */
const expectCards = (page) => expect(page.locator('[data-card]').first()).toBeVisible();

async function expectTrees(page, name, ...values) {
	for (const [index, value] of values.entries())
		await expect(tree(page, index)).toHaveAttribute(`data-${name}`, value);
}

test('panels share one map, on a phone too, and `separate` parts them', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await openLab(page, 'step=9');
	await expectTrees(page, 'detail', 'numbers', 'numbers');
	await expectTrees(page, 'nodes', '19', '17');
	await expectTrees(page, 'ghosts', '3', '5');
	await expect
		.poll(async () => {
			const [first, second] = [await numbersOf(page, 0), await numbersOf(page, 1)];
			return first.filter((a) => second.some((b) => placeOf(a) === placeOf(b))).length;
		})
		.toBe(14);

	await openLab(page, 'step=9&layout=separate');
	await expectTrees(page, 'nodes', '19', '17');
	await expectTrees(page, 'ghosts', '0', '0');
	await openLab(page, 'step=end&panels=bfs;dfs');
	await expectTrees(page, 'layout', 'separate', 'separate');
});

test('a ghost stands for the other panel’s node, and a link keeps the choice', async ({ page }) => {
	await page.setViewportSize({ width: 1366, height: 650 });
	await openLab(page, 'step=9');
	await expectTrees(page, 'detail', 'numbers', 'numbers');
	await expectTrees(page, 'ghosts', '3', '5');
	await expectCards(page);
	const position = (await numbersOf(page, 1)).reduce((a, b) => (b.y > a.y ? b : a));
	await tree(page, 0).hover({ position });
	await expect(panel(page, 0).locator('[data-node-tip]')).toContainText(/f = 12.*Manhattan/s);
	await tree(page, 0).click({ position });
	await expect.poll(() => query(page).select).toMatch(/^2:[UDLR]{7}$/);
	await page.reload();
	await expect(panel(page, 1).locator('[data-node-tip]')).toContainText('g = 7');
});

test('the wheel ends on cards wherever it turns, in both panels', async ({ page }) => {
	await openLab(page, WIDE);
	await expectSteps(page, 31_776, 1480);
	await expectCards(page);
	const { x, y, width, height } = await tree(page, 1).boundingBox();
	for (const [across, down] of [
		[0.1, 0.05],
		[0.5, 0.5],
		[0.85, 0.95]
	]) {
		await page.mouse.move(x + width * across, y + height * down);
		for (let turn = 0; turn < 18; turn++) await page.mouse.wheel(0, -150);
		await expectTrees(page, 'detail', 'cards', 'cards');
		await expect(tree(page, 1)).not.toHaveAttribute('data-nodes', '0');
		await tree(page, 0).press('0');
		await expectTrees(page, 'detail', 'edges', 'edges');
	}
});

test('a drag pans both panels without selecting, and a reload keeps the view', async ({ page }) => {
	await openLab(page, `${WIDE}&zoom=LURDDLURRULLD,1`);
	await expectSteps(page, 31_776, 1480);
	await expectTrees(page, 'detail', 'cards', 'cards');
	await expectCards(page);
	const sums = async () => (await textsOf(page, 0)).filter(({ text }) => text.includes('='));
	const before = await sums();
	const { x, y, width, height } = await tree(page, 1).boundingBox();
	await page.mouse.move(x + width / 2, y + height / 2);
	await page.mouse.down();
	await page.mouse.move(x + width / 2 + 30, y + height / 2 + 20, { steps: 3 });
	await page.mouse.up();
	const centre = before.find((sum) => Math.abs(sum.x - width / 2) < 1 && sum.y > height / 2);
	const moved = {
		...centre,
		x: expect.closeTo(centre.x + 30, -0.5),
		y: expect.closeTo(centre.y + 20, -0.5)
	};
	await expect.poll(sums).toContainEqual(moved);
	await expect.poll(() => query(page).zoom).toMatch(/^LURDDLURRULLD,1,0\.5\d+,0\.5\d+$/);
	expect(query(page).select).toBeUndefined();
	await page.reload();
	await expect.poll(sums).toContainEqual(moved);
});

test.describe('on a touch screen', () => {
	test.use({ hasTouch: true, viewport: PHONE });

	test('a pinch on empty space zooms to a node', async ({ page }) => {
		await openLab(page, WIDE);
		await expectSteps(page, 31_776, 1480);
		await expectCards(page);
		const { x, y, width, height } = await tree(page, 0).boundingBox();
		const session = await page.context().newCDPSession(page);
		const touch = (type, spread) =>
			session.send('Input.dispatchTouchEvent', {
				type,
				touchPoints: spread
					? [-1, 1].map((way) => ({ x: x + width * 0.3 + way * spread, y: y + height * 0.9 }))
					: []
			});
		for (let pinch = 0; pinch < 3; pinch++) {
			await touch('touchStart', 10);
			for (const spread of [20, 30, 45, 60, 70]) await touch('touchMove', spread);
			await touch('touchEnd');
		}
		await expect.poll(() => zoomOf(page)).toBe(1);
		await expectTrees(page, 'detail', 'cards', 'cards');
		await expect(tree(page, 0)).not.toHaveAttribute('data-nodes', '0');
	});
});

test('under forced colours a card’s numerals stand out from its tiles', async ({ page }) => {
	await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
	await openLab(page, 'step=0&theme=light');
	await expectTrees(page, 'detail', 'cards');
	const [numeral] = await numbersOf(page, 0);
	const tile = await canvasOf(page, 0).evaluate(
		(canvas, { x, y, size }) => [
			...canvas.getContext('2d').getImageData(x - size * 0.55, y, 1, 1).data
		],
		numeral
	);
	expect([numeral.colour, tile.pop()]).toEqual(['#ffffff', 255]);
	// Dark enough for white, yet apart from the black around it.
	for (const channel of tile) expect(channel).toBeCloseTo(40, -1);
});

test('a canvas has a pixel for each of the screen’s when a slide show scales it', async ({
	page
}) => {
	await openLab(page, 'step=2');
	await page.evaluate(() => {
		Object.assign(document.body.style, { transform: 'scale(1.5)', transformOrigin: '0 0' });
		dispatchEvent(new Event('resize'));
	});
	const sharpness = (canvas) => canvas.width / canvas.getBoundingClientRect().width;
	await expect.poll(() => canvasOf(page, 0).evaluate(sharpness)).toBeCloseTo(1, 2);
});

test('in Present, no text in the picture is under 18 px at 1280×720', async ({ page }) => {
	await page.setViewportSize({ width: 1280, height: 720 });
	for (const step of [2, 9]) {
		await openLab(page, `mode=present&step=${step}`);
		await expectSteps(page, step, step);
		const sizes = async () => (await textsOf(page, 0)).map(({ size }) => size);
		await expect
			.poll(async () => (await sizes()).length > 10 && Math.min(...(await sizes())))
			.toBeGreaterThan(17.9);
	}
});

test('nodes that grow from nothing in a jump do not fail the search', async ({ page }) => {
	await page.emulateMedia({ reducedMotion: 'no-preference' });
	await page.setViewportSize({ width: 1280, height: 720 });
	await openLab(page, 'panels=astar:3*manhattan&step=1&mode=present');
	await expectSteps(page, 1);
	await page.keyboard.press('End');
	await expectSteps(page, 141);
	await expect(page.locator('[data-notice]')).toHaveCount(0);
});
