import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { executablePath } from '../browser/chromium.js';
import { serve } from '../browser/serve.js';
import { DOOR_HEADINGS, measureDoors } from './doors.js';
import { measureChecks, measureExports, measureTour } from './features.js';
import { measureLoading } from './loading.js';
import { measureMemory } from './memory.js';
import { measurePage } from './page.js';
import { measurePeer } from './peer.js';

const BUNDLE = '.svelte-kit/bench';
const ENGINE_HEADINGS = ['Work', 'Measured', 'Against the yardstick'];

const { values, positionals } = parseArgs({
	allowPositionals: true,
	options: {
		yardstick: { type: 'string' },
		released: { type: 'string' },
		boards: { type: 'string' },
		easy: { type: 'string', default: '12,42,55,79' },
		seed: { type: 'string', default: '2027' }
	}
});
const yardstickUrl = values.yardstick && pathToFileURL(values.yardstick).href;
const seed = Number(values.seed);
const boards = {
	seed,
	list: values.boards && readFileSync(values.boards, 'utf8'),
	easyNumbers: values.easy.split(',').map(Number)
};

async function table(title, headings, rows) {
	const print = (row) => console.log(`| ${headings.map((_, at) => row[at] ?? '').join(' | ')} |`);
	console.log(`\n### ${title}\n`);
	[headings, headings.map(() => '---')].forEach(print);
	for await (const row of rows) print(row);
}

await build({
	configFile: 'vite.package.config.ts',
	logLevel: 'error',
	build: {
		outDir: BUNDLE,
		rolldownOptions: { platform: 'browser', input: { engine: 'tests/bench/engine.js' } }
	}
});
const server = await serve({
	'/bench/': BUNDLE,
	...(values.yardstick && { '/yardstick/': dirname(values.yardstick) }),
	'/': 'build'
});
const browser = await chromium.launch({ executablePath });

/** Each visit has an empty cache. */
async function visit(path, use) {
	const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
	page.setDefaultTimeout(90_000);
	// Opening a window keeps a small machine busy for a moment.
	await page.waitForTimeout(1000);
	await page.goto(`${server.origin}/${path}`, { waitUntil: 'domcontentloaded' });
	return use(page).finally(() => page.close());
}

function measureInWorker(options) {
	const source = `import { measureEngine } from '${location.origin}/bench/engine.js';
		onmessage = async ({ data }) => postMessage(await measureEngine(data).catch(String));`;
	const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
	const worker = new Worker(address, { type: 'module' });
	worker.postMessage(options);
	return new Promise((resolve, reject) => {
		worker.onmessage = ({ data }) => (data.rows ? resolve(data.rows) : reject(new Error(data)));
		worker.onerror = () => reject(new Error('The worker did not load'));
	});
}

const PARTS = {
	async node() {
		const bundle = pathToFileURL(resolve(BUNDLE, 'engine.js')).href;
		const engine = await import(bundle);
		const measured = await engine.measureEngine({ ...boards, yardstickUrl });
		const rows = [
			...measured.rows,
			await measurePeer(engine),
			...measureMemory(bundle, engine, measured)
		];
		await table('The engine in Node', ENGINE_HEADINGS, rows);
	},
	async worker() {
		const served = values.yardstick && `${server.origin}/yardstick/${basename(values.yardstick)}`;
		const options = { ...boards, yardstickUrl: served };
		const rows = await visit('examples/', (page) => page.evaluate(measureInWorker, options));
		await table('The engine in a Chromium worker', ENGINE_HEADINGS, rows);
	},
	loading: () =>
		table(
			'The first picture',
			['Visit', 'This build', 'Released build', 'Ratio'],
			measureLoading(browser, values.released)
		),
	page: () => table('The page', ['Work', 'Measured'], measurePage(visit, yardstickUrl)),
	doors: () => table('Each interface', DOOR_HEADINGS, measureDoors(visit, seed)),
	checks: () =>
		table('Checks', ['Output', 'Library', 'Command', 'Page'], measureChecks(visit, seed)),
	exports: () =>
		table('Exports', ['Format', 'The default race', 'BFS against A*'], measureExports(visit, seed)),
	tour: () => table('The shipped tour', ['Page', 'Opening', 'Slowest press'], measureTour(visit))
};

console.log(
	`${cpus()[0].model}, ${availableParallelism()} cores; Node ${process.version}; Chromium ${browser.version()}`
);
try {
	for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
		if (!PARTS[part]) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}`);
		await PARTS[part]();
	}
} finally {
	await browser.close();
	server.close();
}
