import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { median, range } from 'd3';
import { brief, ms, times } from './timing.js';
import { drawnToEnd, picturesWhileScrubbing, smoothness } from './watch.js';
import { onAllCores } from './yardstick-pool.js';

const HARD = 'start=14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3&goal=blank-first';
const EIGHT_PUZZLES = 181_440;
const FRAME_MS = 16;

async function scrub(page) {
	const { x, y, width, height } = await page.locator('[data-timeline]').boundingBox();
	await page.mouse.move(x + width - 9, y + height / 2);
	await page.mouse.down();
	// The large trees are at the far end of a logarithmic track.
	for (const turn of range(0, 4 * Math.PI, 0.07)) {
		await page.mouse.move(x + width * (0.85 + 0.15 * Math.cos(turn)), y + height / 2);
		await page.waitForTimeout(FRAME_MS);
	}
	await page.mouse.up();
	await page.keyboard.press('End');
	await drawnToEnd(page);
}

async function play(page) {
	await page.getByRole('button', { name: 'Play', exact: true }).click();
	await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
}

async function step(page) {
	await page.locator('[data-timeline]').focus();
	for (const index of range(60))
		await page.keyboard.press(index < 30 ? 'ArrowLeft' : 'ArrowRight', { delay: 50 });
}

async function zoom(page) {
	const { x, y, width, height } = await page.locator('[data-panel] canvas').first().boundingBox();
	await page.mouse.move(x + width / 2, y + height * 0.8);
	for (const index of range(160)) {
		await page.mouse.wheel(0, index < 80 ? -120 : 120);
		await page.waitForTimeout(FRAME_MS);
	}
}

async function explain(page) {
	await page.getByRole('button', { name: 'Explain' }).click();
	await page.locator('[data-tab=compare]').click();
	await page.getByRole('switch', { name: /^Highlight/ }).check();
	await page.locator('[data-tab=step]').click();
}

/** From a click on Stop to the frame that shows the search stopped. */
async function stopping(page) {
	await page.waitForTimeout(1500);
	return page.getByRole('button', { name: 'Stop' }).evaluate(async (button) => {
		const began = performance.now();
		button.click();
		while (button.isConnected) await new Promise(requestAnimationFrame);
		return performance.now() - began;
	});
}

async function experiment(page) {
	await page.waitForLoadState('networkidle');
	return page.locator('form button.primary').evaluate(async (button) => {
		const began = performance.now();
		button.click();
		while (!document.querySelector('[data-experiment=finished]'))
			await new Promise(requestAnimationFrame);
		return performance.now() - began;
	});
}

export async function* measurePage(visit, yardstickUrl) {
	const typical = async (path, measure) => {
		const results = [];
		while (results.length < 5) results.push(await visit(path, measure));
		return ms(median(results));
	};
	const smooth = (path, acts, prepare) =>
		visit(`?${path}&step=end`, async (page) => {
			const rows = [];
			await page.locator('[data-panel]').first().waitFor();
			const loading = await smoothness(page, () => drawnToEnd(page));
			rows.push(
				prepare ? ['opening', await smoothness(page, () => prepare(page))] : ['searching', loading]
			);
			for (const act of acts) rows.push([act.name, await smoothness(page, () => act(page))]);
			return rows;
		});
	const named = (name, rows) => rows.map(([act, result]) => [`${name}: ${act}`, result]);

	yield [
		'724506831, both trees drawn after navigation',
		await typical('?start=724506831&goal=blank-first&step=end', drawnToEnd)
	];
	const hardest = 'start=867254301&panels=bfs;astar:misplaced';
	yield* named('867254301, BFS and A*', await smooth(hardest, [play, scrub]));
	yield* named(
		'The same, with Explain and a highlight',
		await smooth(hardest, [step, scrub], explain)
	);
	const millions = `${HARD}&max-nodes=1000000`;
	yield* named('Two panels of 1,000,000', await smooth(millions, [play, zoom]));
	for (const layout of ['auto', 'separate', 'rings'])
		yield [
			`Two panels of 1,000,000, layout ${layout}: scrub`,
			await visit(`?${millions}&layout=${layout}&step=end`, async (page) => {
				await drawnToEnd(page);
				// The large trees are at the far end of a logarithmic track.
				return picturesWhileScrubbing(page, 0.8);
			})
		];
	yield ['Stopping a long IDA*', await typical(`?${HARD}&algorithm=ids&step=end`, stopping)];
	yield ['The default experiment, from the click', await typical('experiment/', experiment)];

	let time;
	const during = await visit(
		'experiment/?starts=all&panels=astar&goal=blank-first',
		async (page) => {
			await page.waitForLoadState('networkidle');
			return smoothness(page, async () => (time = await experiment(page)));
		}
	);
	const ratio = yardstickUrl ? time / (await onAllCores(yardstickUrl, EIGHT_PUZZLES)) : NaN;
	yield [
		'A* on all 181,440 boards',
		`${ms(time)}, ${times(ratio)} the yardstick’s time; ${during}`
	];
	yield [
		'A heuristic checked on all boards, after navigation',
		await typical('heuristics/?heuristic=pairwise-conflict', async (page) => {
			const answered = () => document.querySelector('[data-answer]') && performance.now();
			return (await page.waitForFunction(answered)).jsonValue();
		})
	];
	const script = gzipSync(readFileSync('dist/slidestar.js'), { level: 9 });
	yield ['The element’s script, gzipped', `${brief(script.length / 1000)} kB`];
}
