import { readFileSync } from 'node:fs';
import { DEFAULT_COUNTS, expect, expectSteps, frames, test, TEXTBOOK } from './host.js';

const FINISHED = '<slide-star step="end"></slide-star>';
const packaged = () => readFileSync('dist/slidestar.js');

const policy = (directives) =>
	`<meta http-equiv="Content-Security-Policy" content="${directives}">`;
const set = (lab, name, value) =>
	lab.evaluate((lab, [name, value]) => lab.setAttribute(name, value), [name, value]);
/** Records the element's events as they reach the document. */
const LISTENER = `<script>
	heard = { step: [], finish: [] };
	for (const type in heard) document.addEventListener(type, (event) => heard[type].push(event.detail));
</script>`;

test.describe('loading', () => {
	test('the site serves the package’s script', async ({ site }) => {
		const served = Buffer.from(await (await fetch(`${site}slidestar.js`)).arrayBuffer());
		expect(served.equals(packaged())).toBe(true);
	});

	test('works from another origin, with the script included twice', async ({ page, host }) => {
		await host.open(`${FINISHED}${host.script}${host.script}${FINISHED}`, '');
		await page.locator('slide-star').last().scrollIntoViewIfNeeded();
		await expectSteps(page, [...DEFAULT_COUNTS, ...DEFAULT_COUNTS]);
	});

	test('works from a file, in a page that is not UTF-8', async ({ page, host }) => {
		host.put('slidestar.js', packaged());
		host.put(
			'old.html',
			`<!doctype html><meta charset="windows-1252">${FINISHED}<script src="slidestar.js"></script>`
		);
		await page.goto(host.onDisk('old.html'));
		await expectSteps(page, DEFAULT_COUNTS);
		await expect(page.getByText('3.3× fewer nodes')).toBeVisible();
	});

	test('works in a frame that allows nothing but scripts', async ({ page, host }) => {
		const inner = host.write('inner.html', '<slide-star step="soon"></slide-star>', host.script);
		await host.open(
			`<iframe sandbox="allow-scripts" src="${inner}" width="900" height="700"></iframe>`,
			''
		);
		// A sandbox refuses to submit forms, so mending a setting must not depend on that.
		const frame = page.frameLocator('iframe');
		await frame.getByRole('textbox').fill('end');
		await frame.getByRole('button', { name: 'Use this value' }).click();
		await expectSteps(frame, DEFAULT_COUNTS);
	});

	test('works and keeps its styles under a strict CSP', async ({ page, host, site }) => {
		const strict = policy(
			`default-src 'none'; img-src 'self'; script-src ${site}; worker-src blob:`
		);
		await host.open(
			'<slide-star step="end" height="700" heuristic="max(misplaced, manhattan)" controls="full"></slide-star>',
			strict + host.script
		);
		await expectSteps(page, [DEFAULT_COUNTS[1]]);
		await expect(page.locator('slide-star')).toHaveCSS('height', '700px');
		await expect(page.locator('[data-panel]')).toHaveCSS('display', 'grid');
		await page.evaluate(() => {
			window.refused = [];
			document.addEventListener('securitypolicyviolation', (event) =>
				window.refused.push(event.violatedDirective)
			);
		});
		await page.getByRole('button', { name: 'Explain' }).click();
		await page.getByRole('button', { name: 'Play solution' }).click();
		await expect(page.getByRole('button', { name: 'Close the solution' })).toBeVisible();
		expect(await page.evaluate('refused')).toEqual([]);
	});

	test('names the missing directive where workers are forbidden', async ({
		page,
		host,
		site,
		provoked
	}) => {
		provoked.push(/script-src/);
		await host.open(FINISHED, policy(`script-src ${site}`) + host.script);
		await expect(page.getByRole('alert')).toHaveText([/worker-src blob:/, /worker-src blob:/]);
	});
});

test.describe('attributes', () => {
	test('take effect when set, changed and removed', async ({ page, host }) => {
		await host.open('<slide-star step="5"></slide-star>');
		const lab = page.locator('slide-star');
		await expectSteps(lab, [5, 5]);
		await set(lab, 'step', 'end');
		await expectSteps(lab, DEFAULT_COUNTS);
		await set(lab, 'heuristic', 'manhattan');
		await expectSteps(lab, [80]);
		await set(lab, 'start', '724/506/831');
		await set(lab, 'goal', 'blank-first');
		await expectSteps(lab, [1480]);
		await set(lab, 'controls', 'none');
		await expect(lab.locator('[data-timeline]')).toHaveCount(0);
		await lab.evaluate((lab) =>
			lab.getAttributeNames().forEach((name) => lab.removeAttribute(name))
		);
		await expectSteps(lab, [0, 0]);
		await expect(lab.locator('[data-timeline]')).toBeVisible();
	});

	test('keep the visitor’s step, unless the step is set again', async ({ page, host }) => {
		await host.open('<slide-star step="5"></slide-star>');
		const lab = page.locator('slide-star');
		await expectSteps(lab, [5, 5]);
		await lab.getByRole('button', { name: 'Step forward' }).click();
		await set(lab, 'lang', 'zh');
		await expect(lab.getByRole('button', { name: '播放', exact: true })).toBeVisible();
		await expectSteps(lab, [6, 6]);
		await set(lab, 'step', '5');
		await expectSteps(lab, [5, 5]);
	});

	test('a bad one is named as text, and mending it keeps the rest', async ({ page, host }) => {
		await host.open(`<slide-star ${TEXTBOOK} step="end" tie-break="<img src=x>"></slide-star>`);
		const lab = page.locator('slide-star');
		await expect(lab.getByRole('alert')).toHaveText(/tie-break .*<img src=x>.* low-h, fifo, lifo/);
		await expect(lab.locator('img')).toHaveCount(0);
		await set(lab, 'tie-break', 'low-h');
		await expectSteps(lab, [1480]);
	});

	test('a misspelt one is noticed as it comes and goes', async ({ page, host }) => {
		await host.open(
			'<slide-star step="end" id="a" class="b" title="c" role="figure"></slide-star>'
		);
		const lab = page.locator('slide-star');
		await expectSteps(lab, DEFAULT_COUNTS);
		await set(lab, 'heurstic', 'manhattan');
		await expect(lab.getByRole('alert')).toContainText('Did you mean heuristic?');
		await lab.evaluate((lab) => lab.removeAttribute('heurstic'));
		await expectSteps(lab, DEFAULT_COUNTS);
	});
});

test.describe('methods and events', () => {
	test('it waits, then follows play, pause and seek', async ({ page, host }) => {
		await host.open(`${LISTENER}<slide-star ${TEXTBOOK} speed="20"></slide-star>`);
		const lab = page.locator('slide-star');
		const lastStep = () => page.evaluate('heard.step.at(-1)?.step');
		await expect(lab.locator('[data-panel]')).toHaveAttribute('data-status', 'solved');
		await frames(page);
		expect(await page.evaluate('heard.step')).toEqual([{ step: 0 }]);

		await lab.evaluate((lab) => lab.play());
		await expect.poll(lastStep).toBeGreaterThan(2);
		await lab.evaluate((lab) => lab.pause());
		const paused = await lastStep();
		await frames(page);
		await expectSteps(lab, [paused]);

		await lab.evaluate((lab) => lab.seek(1000));
		await expectSteps(lab, [1000]);
		expect(await lastStep()).toBe(1000);
		await expect(lab.evaluate((lab) => lab.seek(-1))).rejects.toThrow('whole number');
		expect(await page.evaluate('heard.finish')).toEqual([]);
	});

	test('finish comes once, with each panel’s result', async ({ page, host }) => {
		await host.open(`${LISTENER}<slide-star autoplay speed="1000"></slide-star>`);
		await expectSteps(page, DEFAULT_COUNTS);
		await set(page.locator('slide-star'), 'theme', 'dark');
		await frames(page);
		const results = DEFAULT_COUNTS.map((expanded) => ({ status: 'solved', length: 14, expanded }));
		expect(await page.evaluate('heard.finish')).toMatchObject([{ results }]);
	});

	test('an element obeys before it is added, and keeps its place when moved', async ({
		page,
		host
	}) => {
		await host.open('<main></main>');
		await page.evaluate(() => {
			const lab = document.createElement('slide-star');
			lab.setAttribute('heuristic', 'misplaced');
			lab.seek(7);
			document.body.append(lab);
		});
		await expectSteps(page, [7]);
		await page.locator('slide-star').evaluate((lab) => document.querySelector('main').append(lab));
		await frames(page);
		await expectSteps(page.locator('main'), [7]);
	});

	test('pause() holds a lab that has not yet begun to autoplay', async ({ page, host }) => {
		await host.open(
			'<slide-star autoplay speed="1000"></slide-star><script>document.querySelector("slide-star").pause()</script>'
		);
		await expect(page.locator('[data-status=solved]')).toHaveCount(2);
		await frames(page);
		await expectSteps(page, [0, 0]);
	});
});

test('labs in shadow roots keep their own settings, language and events', async ({
	page,
	host
}) => {
	const inShadow = (lab) => `<template shadowrootmode="open">${lab}</template>`;
	await host.open(`${LISTENER}
		<div id="one">${inShadow(`<slide-star ${TEXTBOOK} step="9" height="420"></slide-star>`)}</div>
		<div id="two" lang="zh-CN">${inShadow('<slide-star step="3" height="420"></slide-star>')}</div>`);
	const [one, two] = [page.locator('#one'), page.locator('#two')];
	await expectSteps(page, [9, 3, 3]);
	await expect(two.getByRole('group', { name: '搜索实验室' })).toBeVisible();
	await one.getByRole('button', { name: 'Jump to the end' }).click();
	await expectSteps(page, [1480, 3, 3]);
	expect(await page.evaluate('heard.finish')).toMatchObject([{ results: [{ length: 26 }] }]);
});

test('its panels are there by its first event, however quick the search', async ({
	page,
	host
}) => {
	await host.open('');
	const panelsAt = await page.evaluate(async () => {
		const lab = document.createElement('slide-star');
		lab.setAttribute('step', 'end');
		lab.setAttribute('algorithm', 'greedy');
		const panelsAt = (type) =>
			new Promise((resolve) =>
				lab.addEventListener(type, () =>
					resolve(lab.shadowRoot.querySelectorAll('[data-panel]').length)
				)
			);
		const counts = Promise.all(['step', 'finish'].map(panelsAt));
		document.body.append(lab);
		return counts;
	});
	expect(panelsAt).toEqual([1, 1]);
});
