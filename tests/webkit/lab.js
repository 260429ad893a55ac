// The built lab in WebKit, through each way of loading it.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { installed } from '../browser/chromium.js';
import { serve } from '../browser/serve.js';
import { startWebKit } from './driver.js';

const skip =
	!(installed('WebKitWebDriver') && installed('Xvfb')) && 'needs WebKitWebDriver and Xvfb';

describe('in WebKit', { skip }, () => {
	let browser, site, host, folder;
	before(async () => {
		folder = fs.mkdtempSync(join(tmpdir(), 'slidestar-webkit-'));
		fs.copyFileSync('dist/slidestar.js', join(folder, 'slidestar.js'));
		site = await serve({ '/course/': 'build' });
		host = await serve({ '/element/': 'dist/element', '/': folder });
		browser = await startWebKit();
	});
	after(async () => {
		[site, host].forEach((server) => server.close());
		fs.rmSync(folder, { recursive: true });
		await browser?.close();
	});

	function page(name, script) {
		const html = `<!doctype html><html lang="en">${script}<slide-star step="end" height="800"></slide-star>`;
		fs.writeFileSync(join(folder, name), html);
		return name;
	}
	const expectSteps = (...steps) =>
		browser.waitFor(
			(root, steps) =>
				Array.from(root.querySelectorAll('[data-panel]'), ({ dataset }) => dataset.step).join() ===
				steps,
			steps.join()
		);
	/** A tree coloured by f has far more colours than an empty canvas, or one that failed halfway. */
	const coloursOfTree = (root) => {
		const canvas = root.querySelector('[role=application] canvas');
		const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
		return new Set(new Uint32Array(data.buffer)).size;
	};

	const DOORS = {
		'the site': () => `${site.origin}/course/?step=end`,
		'the iframe’s page': () => `${site.origin}/course/embed/?step=end`,
		'the script from another origin': () =>
			`${host.origin}/${page('script.html', `<script src="${site.origin}/course/slidestar.js"></script>`)}`,
		'the script from disk': () =>
			pathToFileURL(join(folder, page('disk.html', '<script src="slidestar.js"></script>'))).href,
		'the module': () =>
			`${host.origin}/${page('module.html', '<script type="module" src="element/index.js"></script>')}`
	};

	for (const [door, address] of Object.entries(DOORS))
		test(`${door} searches, draws, steps and explains`, async () => {
			await browser.open(address());
			await expectSteps(266, 80);
			assert.ok((await browser.evaluate(coloursOfTree)) > 100);
			await browser.press('Step back');
			await expectSteps(265, 80);
			await browser.press('Explain');
			await browser.waitFor((root) =>
				root.querySelector('.slidestar').textContent.includes('OPEN')
			);
		});
});
