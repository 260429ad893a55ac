// Installs the package outside the checkout, from `npm pack` and from a git URL, and uses each as a
// course would. Both build it from what is committed, and neither writes to the checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const TSC = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
const PAGES = ['.', 'check', 'embed', 'examples', 'experiment', 'heuristics', 'learn'];

/** Gives the standard output, or throws with all that was printed if the exit code is another. */
function run(cwd, [program, ...args], exit = 0) {
	const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8' });
	if (error) throw error;
	assert.equal(status, exit, `${program} ${args.join(' ')} exited ${status}:\n${stdout}${stderr}`);
	return stdout;
}

const node = (project, source) =>
	run(project, [process.execPath, '--input-type=module', '--eval', source]).trim();
// `--no` keeps npm from fetching a package of that name if the command was not installed.
const slidestar = (project, ...args) =>
	run(project, ['npm', 'exec', '--no', '--', 'slidestar', ...args]);

function typeCheck(project, source, exit, lib = 'es2022') {
	fs.writeFileSync(join(project, 'consumer.ts'), source);
	const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', lib];
	return run(project, [process.execPath, TSC, ...flags, 'consumer.ts'], exit);
}

const linesOf = (errors) =>
	Array.from(errors.matchAll(/^consumer\.ts\((\d+),/gm), ([, line]) => Number(line));

const CHECKS = {
	'the library solves without touching a DOM'(project) {
		const printed = node(
			project,
			`for (const name of ['window', 'document', 'customElements', 'HTMLElement'])
				Object.defineProperty(globalThis, name, { get() { throw new Error('Touched ' + name); } });
			const { parseBoard, solve } = await import('slidestar');
			const { length, expanded } = solve({ start: parseBoard('724/506/831'), goal: 'blank-first' });
			console.log(JSON.stringify([length, expanded]));`
		);
		assert.deepEqual(JSON.parse(printed), [26, 1480]);
	},

	'its types accept right options'(project) {
		typeCheck(
			project,
			`import { parseBoard, solve, type Board, type Result } from 'slidestar';
			const start: Board = parseBoard('724506831');
			const result: Result = solve({ start, algorithm: 'idastar', heuristic: '2*manhattan' });
			export const length: number | null = result.length;`,
			0
		);
	},

	'its types refuse wrong ones'(project) {
		const errors = typeCheck(
			project,
			`import { solve } from 'slidestar';
			solve({ start: '724506831', algorithm: 'dijkstra' });
			solve({ start: '724506831', tiebreak: 'fifo' });
			export const length: string = solve({ start: '724506831' }).expanded;`,
			2
		);
		assert.deepEqual(linesOf(errors), [2, 3, 4], errors);
	},

	'slidestar/element does no harm in Node'(project) {
		assert.equal(node(project, `await import('slidestar/element'); console.log('fine')`), 'fine');
	},

	'slidestar/element has types'(project) {
		const errors = typeCheck(
			project,
			`import type { SlideStarElement } from 'slidestar/element';
			const lab: SlideStarElement = document.createElement('slide-star');
			lab.addEventListener('finish', ({ detail }) => lab.seek(detail.results[0]?.expanded ?? 'end'));
			lab.seek('soon');`,
			2,
			'es2022,dom'
		);
		assert.deepEqual(linesOf(errors), [4], errors);
	},

	'dist/slidestar.js is a classic script'(project) {
		const source = fs.readFileSync(
			join(project, 'node_modules/slidestar/dist/slidestar.js'),
			'utf8'
		);
		assert.ok(source.includes('slide-star'));
		// Only compiled, which fails on `import` and `export`.
		new Script(source);
	},

	'every bundle has its notices'(project) {
		const read = (file) => fs.readFileSync(join(project, 'node_modules/slidestar', file), 'utf8');
		assert.match(read('LICENSE'), /^MIT License[^]*the Slidestar authors/);
		const inPages = ['Svelte Contributors', 'Lucide', 'comlink'];
		for (const [file, ...names] of [
			['dist/NOTICES.txt'],
			['dist/slidestar.js', ...inPages],
			['dist/element/NOTICES.txt', ...inPages],
			['build/NOTICES.txt', ...inPages, 'gifenc', 'fflate', 'Mozilla Public License']
		])
			for (const name of ['the Slidestar authors', 'Mike Bostock', 'Stephen Oney', ...names])
				assert.ok(read(file).includes(name), `${file} lacks ${name}`);
	},

	'slidestar solve'(project) {
		const args = ['--start', '724506831', '--goal', 'blank-first', '--json'];
		assert.equal(JSON.parse(slidestar(project, 'solve', ...args)).expanded, 1480);
	},

	'slidestar compare'(project) {
		fs.writeFileSync(join(project, 'boards.txt'), '724506831\n125340678\n');
		const args = ['--goal', 'blank-first', '--panels', 'astar', '--workers', '2', '--csv'];
		const [heading, ...rows] = slidestar(project, 'compare', 'boards.txt', ...args)
			.trim()
			.split('\n')
			.map((line) => line.split(','));
		const expanded = rows.map((row) => row[heading.indexOf('expanded')]);
		assert.deepEqual(expanded, ['1480', '3']);
	},

	'slidestar site copies every page with its scripts'(project) {
		slidestar(project, 'site', 'public');
		assert.ok(fs.existsSync(join(project, 'public/slidestar.js')));
		for (const page of PAGES) {
			const folder = join(project, 'public', page);
			const html = fs.readFileSync(join(folder, 'index.html'), 'utf8');
			const assets = html.match(/(?<=")[./]*(_app|element)\/[^"]+/g) ?? [];
			assert.ok(assets.length > 0, `${page} loads nothing`);
			for (const asset of assets)
				assert.ok(fs.existsSync(join(folder, asset)), `${page} lacks ${asset}`);
		}
	}
};

const SOURCES = {
	pack(folder) {
		const clone = join(folder, 'clone');
		run(folder, ['git', 'clone', '--quiet', CHECKOUT, clone]);
		run(clone, ['npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund']);
		run(clone, ['npm', 'pack', '--pack-destination', folder]);
		const archive = fs.readdirSync(folder).find((name) => name.endsWith('.tgz'));
		return join(folder, archive);
	},
	git: () => `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}`
};

assert.ok(fs.existsSync(TSC), 'Run `npm run setup` first.');
const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'slidestar-package-')));
try {
	for (const [name, sourceIn] of Object.entries(SOURCES)) {
		const project = join(scratch, name);
		fs.mkdirSync(project);
		fs.writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
		console.log(`Installing from ${name}…`);
		run(project, ['npm', 'install', '--no-audit', '--no-fund', sourceIn(scratch)]);
		for (const [claim, check] of Object.entries(CHECKS)) {
			try {
				check(project);
				console.log(`  ok      ${claim}`);
			} catch (error) {
				console.log(`  FAILED  ${claim}\n${error.message}`);
				process.exitCode = 1;
			}
		}
	}
} finally {
	fs.rmSync(scratch, { recursive: true, force: true });
}
