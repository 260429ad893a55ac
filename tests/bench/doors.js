// The same searches through each interface, on boards that nothing was tuned to.
import { spawnSync } from 'node:child_process';
import { formatBoard, randomBoard, solve } from '../../dist/index.js';
import { brief, ms, timed } from './timing.js';
import { drawnToEnd } from './watch.js';

const SEARCHES = [
	[3, 3, 'bfs'],
	[3, 3, 'ucs'],
	[3, 3, 'dfs'],
	[3, 3, 'ids'],
	[3, 3, 'greedy', 'manhattan'],
	[3, 3, 'astar', 'misplaced'],
	[3, 3, 'astar', 'perfect'],
	[2, 5, 'astar', 'manhattan'],
	[3, 4, 'astar', 'manhattan'],
	[3, 4, 'astar', 'euclidean'],
	[3, 4, 'astar', 'linear-conflict'],
	[3, 4, 'astar', 'max(misplaced,manhattan)'],
	[3, 4, 'idastar', 'euclidean'],
	[4, 4, 'astar', 'pdb'],
	[4, 4, 'idastar', 'manhattan'],
	[4, 4, 'idastar', 'linear-conflict'],
	[4, 4, 'idastar', 'pdb'],
	[5, 5, 'greedy', 'linear-conflict'],
	[5, 5, 'astar', 'linear-conflict', { weight: 3 }],
	[3, 3, 'bidirectional'],
	[2, 5, 'bidirectional'],
	[3, 3, 'hill-climbing', 'manhattan'],
	[4, 4, 'hill-climbing', 'manhattan', { sideways: 2, restarts: 20_000 }],
	[3, 3, 'beam', 'manhattan'],
	[4, 4, 'beam', 'linear-conflict', { beamWidth: 2000 }],
	[3, 3, 'annealing', 'manhattan'],
	[4, 4, 'annealing', 'manhattan'],
	[3, 3, 'ucs', null, { cost: 'tile' }],
	[3, 3, 'astar', 'gaschnig'],
	[3, 4, 'astar', 'sum(dx+dy)'],
	[3, 4, 'astar', 'manhattan', { tieBreak: 'heap', duplicates: 'closed' }]
];

export const DOOR_HEADINGS = ['Search', 'Generated', 'Library', 'Command', 'Page', 'Element'];

async function inElement(page, settings) {
	await page.addScriptTag({ url: '../slidestar.js' });
	return page.evaluate(async (attributes) => {
		const began = performance.now();
		const element = document.createElement('slide-star');
		for (const name in attributes) element.setAttribute(name, attributes[name]);
		document.body.replaceChildren(element);
		await new Promise((resolve) => element.addEventListener('finish', resolve));
		const panel = element.shadowRoot.querySelector('[data-panel]').dataset;
		while (panel.step !== panel.expanded) await new Promise(requestAnimationFrame);
		return performance.now() - began;
	}, settings);
}

export async function* measureDoors(visit, seed) {
	for (const [rows, cols, algorithm, heuristic, more] of SEARCHES) {
		const start = formatBoard(randomBoard({ rows, cols, seed }));
		const settings = {
			start,
			algorithm,
			...(heuristic && { heuristic }),
			...more
		};
		const pairs = Object.entries(settings).map(([name, value]) => [
			name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`),
			value
		]);
		const shown = { ...Object.fromEntries(pairs), step: 'end' };
		const flags = pairs.map(([name, value]) => `--${name}=${value}`);
		let result;
		const library = await timed(() => (result = solve(settings)));
		const durations = [
			library,
			await timed(() => spawnSync(process.execPath, ['dist/cli.js', 'solve', ...flags])),
			await visit(`?${new URLSearchParams(shown)}`, drawnToEnd),
			await visit('examples/', (page) => inElement(page, shown))
		];
		const name = `${rows}×${cols} ${pairs
			.slice(1)
			.map(([name, value], index) =>
				index === 0 || name === 'heuristic' ? value : `${name}=${value}`
			)
			.join(' ')}`;
		yield [name, brief(result.generated), ...durations.map(ms)];
	}
}
