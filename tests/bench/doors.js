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
	[5, 5, 'astar', 'linear-conflict', 3]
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
	for (const [rows, cols, algorithm, heuristic, weight] of SEARCHES) {
		const start = formatBoard(randomBoard({ rows, cols, seed }));
		const settings = {
			start,
			algorithm,
			...(heuristic && { heuristic }),
			...(weight && { weight })
		};
		const shown = { ...settings, step: 'end' };
		const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
		let result;
		const library = await timed(() => (result = solve(settings)));
		const durations = [
			library,
			await timed(() => spawnSync(process.execPath, ['dist/cli.js', 'solve', ...flags])),
			await visit(`?${new URLSearchParams(shown)}`, drawnToEnd),
			await visit('examples/', (page) => inElement(page, shown))
		];
		const name = `${rows}×${cols} ${algorithm} ${heuristic ?? ''} ${weight ? `weight ${weight}` : ''}`;
		yield [name.trim(), brief(result.generated), ...durations.map(ms)];
	}
}
