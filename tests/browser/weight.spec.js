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
	return { bytes, files };
}

const MODULE = '<script type="module" src="/dist/element/index.js"></script>';

/** `aim` is the goal in gzipped bytes. While it is missed, `most` keeps the size from growing. */
const LOADS = {
	'the site’s first picture': { aim: 140_000, most: 165_000, visit: (page) => page.goto('./') },
	'an iframe’s first picture': {
		aim: 120_000,
		most: 130_000,
		visit: (page) => page.goto('embed/')
	},
	'the module’s first picture': {
		aim: 120_000,
		most: 131_000,
		visit: (_, host) => host.open('<slide-star></slide-star>', MODULE)
	},
	'the classic script': { aim: 200_000, most: 235_000 }
};

for (const [name, { aim, most = aim, visit }] of Object.entries(LOADS))
	for (const limit of new Set([aim, most]))
		test(`${name} weighs ${limit / 1000} kB at most`, async ({ page, host }) => {
			const { bytes } = visit
				? await weigh(page, () => visit(page, host))
				: { bytes: gzipSync(readFileSync('dist/slidestar.js')).length };
			test.fail(limit < most, `This aim is missed: ${bytes} bytes`);
			expect(bytes).toBeLessThanOrEqual(limit);
		});

test('an iframe’s page names all that its first picture needs', async ({ page }) => {
	const { files } = await weigh(page, () => page.goto('embed/'));
	const html = readFileSync('build/embed/index.html', 'utf8');
	expect(files.filter((file) => !html.includes(file.split('/').at(-1)))).toEqual([]);
});
