import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.js';
import { button, dialog, expectSteps, openLab, panel, PHONE, query } from './lab-page.js';

const band = (page) => page.getByRole('region', { name: 'Tour' });
const caption = (page) => page.locator('[data-said]');
const option = (scope, name) =>
	scope.getByRole('group', { name: 'Answers' }).getByRole('button', { name });
const expectPlace = (page, place, count) =>
	expect(band(page).getByRole('img', { name: `Moment ${place} of ${count}` })).toBeVisible();
const expectAccessible = async (page) =>
	expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

const BY_HAND = `slidestar tour 1
---
view: ?panels=astar:misplaced&step=5
caption: <img src=x> Which is next?
ask: next
---
view: ?start=123/456/788
caption: A slip.
---
view: ?panels=astar:manhattan&step=1&select=U
ask: h
---
change: step=3&select=
wrong: Ten
right: Fourteen
reveal: step=end
because: It was.
`;

test('a clicker alone gives the shipped tour, in text that a class can read', async ({ page }) => {
	await page.setViewportSize({ width: 1280, height: 720 });
	await page.goto('./?tour=intro&mode=present');
	for (let place = 1; place <= 22; place++) {
		await expectPlace(page, place, 22);
		if (await button(page, 'Show the answer').isVisible()) {
			await expect(band(page).locator('[role=group], form')).toBeVisible();
			await page.keyboard.press('PageDown');
			await expect(button(page, 'Show the answer')).toBeHidden();
		}
		await expect(band(page).locator('.error')).toHaveCount(0);
		const { smallest, bottom, hidden } = await band(page).evaluate((band) => {
			const texts = [...band.querySelectorAll(':not(.unseen)')].filter((part) =>
				[...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim())
			);
			const said = band.querySelector('[data-said]');
			return {
				smallest: Math.min(...texts.map((part) => parseFloat(getComputedStyle(part).fontSize))),
				bottom: band.getBoundingClientRect().bottom,
				hidden: said.scrollHeight - said.clientHeight
			};
		});
		expect(smallest).toBeGreaterThanOrEqual(18);
		expect(bottom).toBeLessThanOrEqual(720);
		expect(hidden).toBe(0);
		await page.keyboard.press('PageDown');
	}
	await expectSteps(page, 266, 80);
	await page.keyboard.press('PageUp');
	await expect.poll(() => query(page).moment).toBe('21');
	await page.reload();
	await expectPlace(page, 21, 22);
});

test.describe('on a phone', () => {
	test.use({ viewport: PHONE, hasTouch: true });

	test('a file plays by touch, with each kind of question and a bad moment', async ({ page }) => {
		await page.route('**/week-3.txt', (route) => route.fulfill({ body: BY_HAND }));
		await page.goto('./?tour=week-3.txt');
		await expect(caption(page)).toContainText('<img src=x> Which is next?');
		await expect(caption(page)).toContainText('Moment 2 has a fault');
		await expectAccessible(page);
		await option(page, '4+6=10').tap();
		await expect(caption(page)).toContainText('Not quite.');
		await expect(option(page, '1+7=8')).toContainText('the right answer');
		await expectSteps(page, 6);

		await button(page, 'Next').tap();
		await expect(caption(page)).toContainText(/A slip.*Moment 2 cannot be shown.*8/s);
		await button(page, 'Next').tap();
		await band(page).getByLabel('h =').fill('nine');
		await button(page, 'Check').tap();
		await expect(band(page)).toContainText('Type a number.');
		await band(page).getByLabel('h =').fill('9');
		await button(page, 'Check').tap();
		await expect(caption(page)).toContainText('Right.');

		await button(page, 'Next').tap();
		await expectSteps(page, 3);
		await option(page, 'Fourteen').tap();
		await expect(caption(page)).toHaveText('Right. It was.');
		await expectSteps(page, 80);
		await button(page, 'Leave the tour').tap();
		await expect(band(page)).toBeHidden();
		await page.goBack();
		await expectPlace(page, 4, 4);
	});
});

test('a link that was cut short says so, over a lab that works', async ({ page }) => {
	await openLab(page, 'tour=packed:eJwrzslMSS0uSSxS&step=2');
	await expect(band(page)).toContainText('cut short');
	await page.keyboard.press('ArrowRight');
	await expectSteps(page, 3, 3);
});

test('moments are added, kept over a reload, rearranged, saved and played', async ({ page }) => {
	const moment = (place) => dialog(page).getByRole('group', { name: `Moment ${place}` });
	async function add(words) {
		await page.keyboard.press('m');
		await expect(dialog(page).getByLabel('Caption').last()).toBeFocused();
		await page.keyboard.type(words);
	}
	await openLab(page, 'panels=bfs&step=2&layout=rings&select=UR&explain=node');
	await add('First');
	await moment(1).getByLabel('Question').selectOption('Choose among answers');
	await moment(1).getByLabel('Answer 1', { exact: true }).fill('No');
	await moment(1).getByLabel('Answer 2', { exact: true }).fill('Yes');
	await expect(moment(1)).toContainText('None of its answers is marked as right.');
	await moment(1).getByLabel('Answer 2 is right').check();
	await expectAccessible(page);

	await openLab(page, 'panels=greedy&step=7');
	await add('Second');
	await button(moment(2), 'Move up').click();
	await button(moment(1), 'Remove').dblclick();
	await expect(dialog(page).getByLabel('Caption')).toHaveValue('First');
	await button(page, 'Undo').click();
	const saved = page.waitForEvent('download');
	await button(page, 'Save as text').click();
	const text = await readFile(await (await saved).path(), 'utf8');
	expect(text).toMatch(
		/^slidestar tour 1\n.*Second.*First\nask: choice\nwrong: No\nright: Yes\n$/s
	);

	const open = (buffer) =>
		dialog(page)
			.locator('[type=file]')
			.setInputFiles({ name: 'tour.txt', mimeType: 'text/plain', buffer: Buffer.from(buffer) });
	await open('Dear class,');
	await expect(dialog(page).getByRole('alert')).toContainText('This is not a tour.');
	await expect(moment(2)).toBeVisible();
	await button(page, 'New tour').click();
	await open(text);
	await button(dialog(page), 'Play').click();
	await expect(caption(page)).toHaveText('Second');
	await expect.poll(() => query(page).tour).toMatch(/^packed:/);

	await page.goto(`embed/?tour=${query(page).tour}`);
	await page.evaluate(() => localStorage.clear());
	await expectSteps(page, 7);
	await button(page, 'Next').click();
	await expectSteps(page, 2);
	await expect(panel(page, 0).getByRole('application')).toHaveAttribute('data-layout', 'rings');
	await expect(page.getByRole('tab', { selected: true })).toContainText('Node');
	expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the shipped tour plays in an iframe, and from an offline file', async ({ page, context }) => {
	await page.goto('embed/?tour=intro&lang=vi');
	await expect(caption(page)).toContainText('Trạng thái là gì?');

	await page.goto('./?tour=intro&moment=5');
	await expectPlace(page, 5, 22);
	await button(page, 'Share').click();
	await dialog(page).getByText('Offline file', { exact: true }).click();
	const saved = page.waitForEvent('download');
	await button(page, 'Download').click();
	const path = test.info().outputPath('tour.html');
	await (await saved).saveAs(path);
	await page.goto('about:blank');
	await context.setOffline(true);
	await page.goto(pathToFileURL(path).href);
	await expectPlace(page, 1, 22);
	await button(page, 'Next').click();
	await option(page, '2').click();
	await expectSteps(page, 1);
});

test.describe('the lessons', () => {
	const passage = (page, lesson, index) => page.locator(`#${lesson} .lesson > ol > li`).nth(index);
	const read = (passage) => passage.evaluate((item) => item.scrollIntoView());

	test('keep their anchors, and show no f, h or greedy search too soon', async ({ page }) => {
		await page.goto('learn/');
		const anchors = await page.locator('section[id]').evaluateAll((all) => all.map(({ id }) => id));
		expect(anchors.join(' ')).toContain('states blind greedy astar race proof fifteen');
		for (const [lesson, early] of [
			['states', /\b[fgh]\b|greedy/i],
			['blind', /\b[fh]\b|greedy/i],
			['greedy', /\bf\b/]
		]) {
			const figure = page.locator(`[data-lesson-lab=${lesson}]`);
			for (let index = 0; index < 4; index++) {
				await read(passage(page, lesson, index));
				await expect(passage(page, lesson, index).locator('[aria-current=true]')).toBeVisible();
				await expect(panel(figure, 0)).toHaveAttribute('data-status', /solv/);
				expect(await figure.innerText()).not.toMatch(early);
			}
		}
	});

	test('a prediction is marked, and moves the figure on', async ({ page }) => {
		await page.goto('learn/#race');
		await read(passage(page, 'race', 2));
		await expectSteps(page.locator('#race'), 12, 12);
		await option(page.locator('#race'), '15,000').click();
		await expect(passage(page, 'race', 2)).toContainText('Not quite. It expands 1,480');
		await expectSteps(page.locator('#race'), 31_776, 1480);
	});

	test('the proof’s n follows the step, whatever is clicked', async ({ page }) => {
		await page.goto('learn/#proof');
		await read(passage(page, 'proof', 1));
		const proof = page.locator('#proof');
		const said = proof.locator('[data-witness]');
		await expect(said).toHaveText('n has f = 10 ≤ C* = 14.');
		await proof.getByRole('application').press('ArrowDown');
		await expect(proof.getByRole('link', { name: 'Open in the lab' })).toHaveAttribute(
			'href',
			/select=/
		);
		await expect(said).toHaveText('n has f = 10 ≤ C* = 14.');
		await proof.getByRole('slider').press('End');
		await expect(said).toContainText('n is now the goal itself');
	});

	test('on a phone no figure is cut off by its frame', async ({ page }) => {
		await page.setViewportSize(PHONE);
		await page.goto('learn/');
		for (const [lesson, index] of [
			['states', 1],
			['astar', 2],
			['race', 2]
		]) {
			await read(passage(page, lesson, index));
			await expect(passage(page, lesson, index).locator('[aria-current=true]')).toBeVisible();
			const lab = page.locator(`#${lesson}`).getByRole('group', { name: 'Search lab' });
			await expect(panel(lab, 0)).toHaveAttribute('data-status', /solv/);
			await expect.poll(() => lab.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
		}
	});
});
