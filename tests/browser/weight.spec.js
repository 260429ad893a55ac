import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { sum } from 'd3';
import { watchFirstPicture } from './first-picture.js';
import { expect, test } from './host.js';

/**
 * The gzipped bytes that a first picture needs. Only the page, the files that it names and their
 * static imports are served, so the picture never comes if it waits for a lazy part.
 */
async function weigh(page, address) {
	const bodies = new Map();
	const named = (file) =>
		[...bodies.values()].some((body) =>
			new RegExp(`(href=|src=|from|import) ?"[^"]*${file}"`).test(body)
		);
	await page.route(/^http/, async (route) => {
		const url = route.request().url();
		if (url !== address && !named(url.split('/').at(-1))) return;
		const response = await route.fetch();
		bodies.set(url, await response.text());
		await route.fulfill({ response });
	});
	await page.addInitScript(watchFirstPicture);
	await page.goto(address, { waitUntil: 'commit' });
	await page.evaluate('firstPicture');
	await page.unrouteAll({ behavior: 'ignoreErrors' });
	return sum(bodies, ([url, body]) => (url.endsWith('.svg') ? 0 : gzipSync(body).length));
}

const MODULE = '<script type="module" src="/dist/element/index.js"></script>';

/** `aim` is the goal in gzipped bytes. While it is missed, `most` keeps the size from growing. */
const LOADS = {
	'the site’s first picture': { aim: 140_000, at: (site) => site },
	'an iframe’s first picture': { aim: 120_000, at: (site) => `${site}embed/` },
	'the module’s first picture': {
		aim: 120_000,
		at: (_, host) => host.write('index.html', '<slide-star></slide-star>', MODULE)
	},
	'the classic script': { aim: 200_000, most: 228_000 }
};

for (const [name, { aim, most = aim, at }] of Object.entries(LOADS))
	for (const limit of new Set([aim, most]))
		test(`${name} weighs ${limit / 1000} kB at most`, async ({ page, site, host }) => {
			const bytes = at
				? await weigh(page, at(site, host))
				: gzipSync(readFileSync('dist/slidestar.js')).length;
			test.fail(limit < most, `This aim is missed: ${bytes} bytes`);
			expect(bytes).toBeLessThanOrEqual(limit);
		});

test('every script of the site asks to be compiled as it arrives', () => {
	const scripts = ['build/_app/immutable/chunks', 'build/element'].flatMap((folder) =>
		readdirSync(folder).flatMap((name) => (name.endsWith('.js') ? `${folder}/${name}` : []))
	);
	const firstLines = scripts.map((file) => readFileSync(file, 'utf8').split('\n')[0]);
	expect([...new Set(firstLines)]).toEqual(['//# allFunctionsCalledOnLoad']);
});
