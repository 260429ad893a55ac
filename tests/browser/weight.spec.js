import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { sum } from 'd3';
import { loadedBeforePicture, watchFirstPicture } from './first-picture.js';
import { expect, test } from './host.js';

/** The gzipped bytes of all that a visit asks for before its first picture, and their files. */
async function weigh(page, visit) {
	await page.addInitScript(watchFirstPicture);
	await visit();
	await page.evaluate('firstPicture');
	// A request is listed only once it has ended.
	await page.waitForLoadState('networkidle');
	const files = [...new Set((await loadedBeforePicture(page)).addresses)];
	const bodies = await Promise.all(files.map(async (file) => (await fetch(file)).arrayBuffer()));
	const bytes = sum(bodies, (body) => gzipSync(body).length);
	test
		.info()
		.annotations.push({ type: 'weight', description: `${bytes} B, ${files.length} files` });
	return { bytes, files };
}

test('the site’s first picture needs 140 kB at most', async ({ page }) => {
	const { bytes } = await weigh(page, () => page.goto('./'));
	expect(bytes).toBeLessThanOrEqual(140_000);
});

test('an iframe’s needs 120 kB, all of it named in its page', async ({ page }) => {
	const { bytes, files } = await weigh(page, () => page.goto('embed/'));
	const html = readFileSync('build/embed/index.html', 'utf8');
	expect(files.filter((file) => !html.includes(file.split('/').at(-1)))).toEqual([]);
	expect(bytes).toBeLessThanOrEqual(120_000);
});

test('the module’s needs 120 kB', async ({ page, host }) => {
	const script = '<script type="module" src="/dist/element/index.js"></script>';
	const { bytes } = await weigh(page, () => host.open('<slide-star></slide-star>', script));
	expect(bytes).toBeLessThanOrEqual(120_000);
});

test('the classic script, with all its parts, is under 200 kB', () => {
	expect(gzipSync(readFileSync('dist/slidestar.js')).length).toBeLessThan(200_000);
});
