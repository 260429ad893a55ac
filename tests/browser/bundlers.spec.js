import { basename } from 'node:path';
import { build as esbuild } from 'esbuild';
import { build as vite } from 'vite';
import { DEFAULT_COUNTS, expect, expectSteps, test } from './host.js';

/** The import must define the element at once, and survive a bundler that drops what looks unused. */
const PROGRAM = `import 'slidestar/element'; document.querySelector('slide-star').seek('end');`;

const withEsbuild = (options) => async () => {
	const { outputFiles } = await esbuild({
		stdin: { contents: PROGRAM, resolveDir: '.' },
		entryNames: 'main',
		bundle: true,
		write: false,
		outdir: 'unwritten',
		...options
	});
	return outputFiles.map(({ path, contents }) => [basename(path), contents]);
};

async function withVite(host) {
	host.put('program.js', PROGRAM);
	const { output } = await vite({
		configFile: false,
		publicDir: false,
		logLevel: 'error',
		build: {
			write: false,
			assetsDir: '',
			rolldownOptions: {
				input: new URL(host.onDisk('program.js')).pathname,
				output: { entryFileNames: 'main.js' }
			}
		}
	});
	return output.map(({ fileName, code }) => [fileName, code]);
}

for (const [name, bundle, inParts] of [
	['esbuild, as one script for es2020', withEsbuild({ target: 'es2020', minify: true }), false],
	[
		'esbuild, keeping names, in parts',
		withEsbuild({ keepNames: true, minify: true, splitting: true, format: 'esm' }),
		true
	],
	['Vite', withVite, true]
])
	test(`slidestar/element works through ${name}, under a strict CSP`, async ({ page, host }) => {
		const files = await bundle(host);
		expect(files.length > 1).toBe(inParts);
		for (const file of files) host.put(...file);
		await host.open(
			'<slide-star lang="vi" height="700"></slide-star>',
			`<meta http-equiv="Content-Security-Policy" content="default-src 'self'; worker-src blob:">
			<script ${inParts ? 'type="module"' : 'defer'} src="main.js"></script>`
		);
		await expectSteps(page, DEFAULT_COUNTS);
		// The language and the drawer are lazy parts.
		await page.getByRole('button', { name: 'Giải thích' }).click();
		await expect(page.getByText('OPEN').first()).toBeVisible();
		await expect(page.locator('.slidestar')).toHaveCSS('font-variant-numeric', 'tabular-nums');
	});
