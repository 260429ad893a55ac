import { expect, test } from './fixtures.js';
import { layoutFaults, stageShare } from './frame-geometry.js';
import {
	button,
	command,
	expectQuery,
	expectSteps,
	openLab,
	openMenu,
	panel,
	PHONE,
	tree
} from './lab-page.js';

/** Each page's frames, with the least share of each that the stages cover. */
const FRAMES = {
	'./': [
		[375, 667, 0.65],
		[1366, 650, 0.6],
		[1440, 900, 0.6]
	],
	'embed/': [
		[700, 640, 0.65],
		[375, 640, 0.65],
		[560, 480, 0.6]
	]
};
const EMBED = { width: 700, height: 640 };
const PROJECTOR = { width: 1280, height: 720 };

const expectTidy = (page, message, leastText) =>
	expect.poll(() => layoutFaults(page, leastText), { message, intervals: [50] }).toEqual([]);
const cards = (page, index) => panel(page, index).locator('[data-card]');

for (const [path, frames] of Object.entries(FRAMES))
	for (const lang of ['en', 'vi', 'zh'])
		test(`${path} in ${lang} gives the picture the frame, with nothing overlapping or cut off`, async ({
			page
		}) => {
			await page.goto(`${path}?lang=${lang}&step=20`);
			for (const [key, ...steps] of [
				[null, 20, 20],
				['End', 266, 80],
				[',', 265, 80]
			]) {
				if (key) await page.locator('[data-timeline]').press(key);
				await expectSteps(page, ...steps);
				for (const [width, height, least] of frames) {
					const message = `${width}×${height} at step ${steps[0]}`;
					await page.setViewportSize({ width, height });
					await page.evaluate(
						() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
					);
					await expectTidy(page, message);
					expect(await stageShare(page), message).toBeGreaterThanOrEqual(least);
					await expect(cards(page, 1).first()).toBeVisible();
				}
			}
		});

for (const settings of [
	'start=724506831&goal=blank-first&step=end',
	'start=5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12&panels=astar:misplaced;idastar:linear-conflict&step=12',
	'panels=bfs;greedy;astar:weight=2&step=end',
	'panels=hill-climbing:misplaced;annealing:linear-conflict&step=end'
])
	test(`nothing overlaps with ${settings}`, async ({ page }) => {
		for (const viewport of [PHONE, EMBED, { width: 1366, height: 650 }]) {
			await page.setViewportSize(viewport);
			await openLab(page, settings);
			await expect(cards(page, 0).first()).toBeVisible();
			await expectTidy(page, `${viewport.width}`);
		}
	});

test('four panels keep their names whole', async ({ page }) => {
	await page.setViewportSize(PROJECTOR);
	await openLab(page, 'panels=hill-climbing;beam;annealing;bidirectional&step=end');
	await expect(page.getByLabel('Heuristic of panel 3')).toBeAttached();
	await expectTidy(page, 'four panels');
});

test('a step is shown as cards while the tree has no room for them', async ({ page }) => {
	await page.setViewportSize(EMBED);
	await page.goto('embed/?step=9');
	await expectSteps(page, 9, 9);
	const labels = () => cards(page, 1).evaluateAll((all) => all.map((card) => card.ariaLabel));
	await expect
		.poll(labels)
		.toEqual([
			'1 8 2; 5 4 3; 7 6 blank, 2+8=10, expanded',
			'1 8 2; 5 4 blank; 7 6 3, 3+9=12, added',
			expect.stringMatching(/^1 8 2; 5 4 3; 7 blank 6, duplicate of n\d$/)
		]);
	await command(page, 'Go to the start');
	await expect(tree(page, 1)).toHaveAttribute('data-detail', 'cards');
	await expect(cards(page, 1)).toHaveCount(0);
});

test('a phone shows the start, the goal, what f is and what the grey is', async ({ page }) => {
	await page.setViewportSize(PHONE);
	await openLab(page, 'step=20');
	for (const part of [
		page.getByRole('img', { name: /^Start: / }),
		page.getByRole('img', { name: /^Goal: / }),
		page.getByText('f = moves made + estimate left'),
		page.getByText('only the other searched')
	]) {
		await expect(part).toBeVisible();
		await expect(part).toBeInViewport({ ratio: 0.99 });
	}
	await button(page, 'Menu').click();
	await page.getByRole('link', { name: 'Examples' }).click();
	await expect(page.getByRole('heading', { level: 1 })).toHaveText('Examples');
});

test('a short search has a linear timeline', async ({ page }) => {
	await openLab(page, 'heuristic=manhattan&step=0');
	await page.locator('[data-timeline]').click();
	await expectSteps(page, 40);
});

test('Explain is beside the tree, never instead of it', async ({ page }) => {
	await page.goto('embed/?step=9');
	await button(page, 'Explain').click();
	for (const viewport of [PROJECTOR, EMBED, PHONE]) {
		await page.setViewportSize(viewport);
		await expect(page.locator('[data-step-sentence]')).toBeInViewport({ ratio: 0.99 });
		await expect(tree(page, 0)).toBeInViewport({ ratio: 0.99 });
		await expect.poll(async () => (await tree(page, 0).boundingBox()).height).toBeGreaterThan(180);
		await expectTidy(page, `${viewport.width}`);
	}
});

test('on a phone on its side, Explain and the solution open in sight', async ({ page }) => {
	await page.setViewportSize({ width: 667, height: 375 });
	const timeline = page.getByRole('group', { name: 'Timeline' });
	const overlap = async (part) => {
		const { y, height } = await part.boundingBox();
		return y + height - (await timeline.boundingBox()).y;
	};
	for (const [opener, part] of [
		[button(page, 'Explain'), page.locator('[data-step-sentence]')],
		[button(panel(page, 0), 'Play solution'), page.locator('[data-solution]').getByRole('listbox')]
	]) {
		await openLab(page, 'step=end');
		await opener.click();
		await expect.poll(() => overlap(part)).toBeLessThanOrEqual(0);
		await expect(tree(page, 0)).toBeInViewport({ ratio: 0.99 });
	}
	await page.setViewportSize(PHONE);
	await openLab(page, 'step=end&explain=step');
	await expect(page.locator('[data-step-sentence]')).toBeVisible();
	await page.setViewportSize({ width: 667, height: 375 });
	await expect.poll(() => overlap(page.locator('[data-step-sentence]'))).toBeLessThanOrEqual(0);
});

test('an embed goes full screen, and opens in the lab at its step', async ({ page, site }) => {
	await page.setViewportSize(EMBED);
	await page.goto('embed/?heuristic=misplaced&step=4&height=640');
	await button(page, 'Step forward (→)').click();
	await openMenu(page);
	const address = new URL(
		await page.getByRole('link', { name: 'Open in the lab' }).getAttribute('href')
	);
	expect(address.origin + address.pathname).toBe(site);
	expect(Object.fromEntries(address.searchParams)).toEqual({
		heuristic: 'misplaced',
		step: '5',
		lang: 'en'
	});
	await button(page, 'Full screen').click();
	await expect(page.locator(':fullscreen')).toHaveAccessibleName('Search lab');
});

test('paper gets the picture in its proportions', async ({ page }) => {
	await openLab(page, 'step=end');
	await expectSteps(page, 266, 80);
	const before = await tree(page, 1).boundingBox();
	await page.emulateMedia({ media: 'print' });
	await page.setViewportSize({ width: 700, height: 1000 });
	const after = await tree(page, 1).boundingBox();
	expect(after.x + after.width).toBeLessThan(700);
	expect(after.width / after.height).toBeCloseTo(before.width / before.height, 1);
});

test.describe('the solution', () => {
	const boards = (page) => page.locator('[data-solution]').getByRole('option');

	test('is a strip under the tree, with h against the moves really left', async ({ page }) => {
		await openLab(page, 'start=283164705&goal=spiral&heuristic=misplaced&step=end');
		await button(page, 'Play solution').click();
		await expect(boards(page)).toHaveCount(6);
		await expect(boards(page).nth(1)).toHaveAccessibleName(
			'Move 1 of 5, the blank goes up, 2 8 3; 1 blank 4; 7 6 5, g = 1, h = 3, f = 4, moves really left: 4'
		);
		await expectTidy(page, 'with the strip');
		await boards(page).nth(4).click();
		await page.keyboard.press('ArrowRight');
		await expect(boards(page).last()).toHaveAttribute('aria-selected', 'true');
		await button(page, 'Moves as letters').click();
		await expect(page.locator('[data-moves]')).toHaveText('UULDR');
		await page.getByLabel('the tiles').check();
		await expect(page.locator('[data-moves]')).toHaveText('DDRUL');
		await button(page, 'Close the solution').press('Enter');
		await expect(button(page, 'Play solution')).toBeFocused();
	});

	test('of a search that wandered still shows the true distance', async ({ page }) => {
		await openLab(page, 'algorithm=dfs&step=end');
		await button(page, 'Play solution').click();
		await expect(boards(page).first()).toHaveAccessibleName(/moves really left: 14$/);
		await page.locator('[data-solution]').getByRole('listbox').press('End');
		await expect(boards(page).last()).toHaveAccessibleName(/1 2 3; 4 5 6; 7 8 blank.*left: 0$/);
	});

	test('of a search from both ends runs from the start to the goal', async ({ page }) => {
		await openLab(page, 'algorithm=bidirectional&step=end');
		await button(page, 'Play solution').click();
		await expect(boards(page)).toHaveCount(15);
		await expect(boards(page).last()).toHaveAccessibleName(/1 2 3; 4 5 6; 7 8 blank, g = 14/);
	});

	test('has its h past the drawing limit too, and goes when the search is wound back', async ({
		page
	}) => {
		await openLab(page, 'algorithm=idastar&max-nodes=20&step=end');
		await button(page, 'Play solution').click();
		await expect(boards(page).first()).toHaveAccessibleName(/h = 8, f = 8, moves really left: 14$/);
		await button(page, 'Step back (←)').click();
		await expect(boards(page)).toHaveCount(0);
	});
});

test.describe('presenting', () => {
	test.use({ viewport: PROJECTOR });

	test('one key starts it, a clicker drives it, and Esc ends it', async ({ page }) => {
		await openLab(page, 'step=9');
		await page.keyboard.press('p');
		await expectQuery(page, { step: '9', mode: 'present' });
		await expect(page.locator(':fullscreen')).toHaveAccessibleName('Search lab');
		await button(page, 'Step back (←)').click();
		for (const [key, step] of [
			['Space', 9],
			['PageDown', 10],
			['ArrowRight', 11],
			['ArrowDown', 12],
			['PageUp', 11],
			['ArrowLeft', 10],
			['ArrowUp', 9]
		]) {
			await page.keyboard.press(key);
			await expectSteps(page, step, step);
		}
		await page.keyboard.press('Escape');
		await expectQuery(page, { step: '9' });
		await expect(page.locator(':fullscreen')).toHaveCount(0);
	});

	test('it ends with the full screen, also in an embed', async ({ page }) => {
		await page.goto('embed/?step=9');
		await button(page, 'Present').click();
		await expect(page.locator(':fullscreen[data-presenting]')).toBeVisible();
		await page.evaluate(() => document.exitFullscreen());
		await expect(button(page, 'Explain')).toBeVisible();
	});

	for (const settings of [
		'lang=en&step=20',
		'lang=vi&step=end',
		'lang=zh&step=20&heuristic=misplaced'
	])
		test(`no text is under 18 px at 720p, and it scales, with ${settings}`, async ({ page }) => {
			await openLab(page, `mode=present&${settings}`);
			await expect(cards(page, 0).first()).toBeVisible();
			await expect(page.locator('[data-present-caption]')).not.toBeEmpty();
			await expectTidy(page, '720p', 18);
			await page.setViewportSize({ width: 1920, height: 1080 });
			await expectTidy(page, '1080p', 27);
		});
});
