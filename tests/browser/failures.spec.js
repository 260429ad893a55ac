import { solve } from '../../dist/index.js';
import { expect, test } from './fixtures.js';
import {
	button,
	expectPanels,
	expectQuery,
	expectSteps,
	expectTotals,
	openLab,
	panel,
	verdict
} from './lab-page.js';

/** Korf's first instance, which IDS will not finish. */
const ENDLESS = 'start=14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3&goal=blank-first';

test('a bad setting is named, and nothing runs until it is mended', async ({ page }) => {
	await page.goto('./?tie-break=random&step=end');
	await expect(page.getByRole('alert')).toContainText(/tie-break cannot be .random.*low-h, fifo/);
	await expect(panel(page, 0)).toHaveCount(0);
	await page.getByLabel('New value for tie-break').fill('low-h');
	await page.keyboard.press('Enter');
	await expectSteps(page, 266, 80);

	await page.goto('./?heuristc=misplaced');
	await button(page, 'Read it as heuristic').click();
	await expectTotals(page, 266);
});

test('a formula that goes negative fails in its own panel only', async ({ page }) => {
	await openLab(page, 'panels=astar:misplaced-manhattan;astar&step=end');
	await expect(panel(page, 0).getByRole('alert')).toContainText('An estimate must be from 0');
	await expect(panel(page, 1)).toHaveAttribute('data-step', '80');
});

test('a search stops at max-nodes, and offers a higher limit or a better search', async ({
	page
}) => {
	await openLab(page, 'max-nodes=200&step=end');
	await expectPanels(page, 'status', ['limit', 'solved']);
	await expect(panel(page, 0)).toContainText('Stopped at the limit of 200 nodes');
	await expect(verdict(page)).toContainText('Misplaced stopped at the node limit');
	await button(page, 'Allow 800 nodes').click();
	await expectSteps(page, 266, 80);
	await page.goBack();
	await button(page, 'Use IDA* with a pattern database').click();
	await expect(panel(page, 0)).toContainText('14 moves, guaranteed shortest');
});

test('IDS goes on past max-nodes with exact counts, and says what is drawn', async ({ page }) => {
	const { expanded, length } = solve({ start: '182543076', algorithm: 'ids' });
	await openLab(page, 'algorithm=ids&max-nodes=200&step=end');
	await expectPanels(page, 'status', ['solved']);
	await expectSteps(page, expanded);
	await expect(panel(page, 0)).toContainText('The drawing stops at step');
	await expect(page.locator('[data-caption]')).toContainText(`depth limit ${length}`);
});

test('a link gets more than the usual nodes only after a click', async ({ page }) => {
	await openLab(page, 'max-nodes=20000000&step=end');
	await expect(page.getByText('It is running with 2,000,000')).toBeVisible();
	await button(page, 'Allow 20,000,000 nodes').click();
	await expect(page.getByText('It is running with')).toBeHidden();
	await expectSteps(page, 266, 80);
});

test('a long search shows its progress, and can be stopped or run out of time', async ({
	page
}) => {
	await page.goto(`./?${ENDLESS}&algorithm=ids&max-nodes=1000&step=end`);
	await expect(page.locator('[data-progress]')).toContainText(
		/bound \d+, [\d,]+ nodes, .* a second/
	);
	await button(page, 'Stop').click();
	await expect(page.getByRole('alert')).toContainText(
		/You stopped this search\. The drawing stops at step/
	);

	await openLab(page, `${ENDLESS}&algorithm=ids&max-nodes=1000&max-seconds=0.25&step=end`);
	await expect(verdict(page)).toHaveText('IDS ran out of time.');
	await expect(button(page, 'Allow 1 second')).toBeVisible();
});

const BREAKAGES = {
	throws: {
		says: 'stopped unexpectedly',
		inWorker: () =>
			(self.postMessage = () =>
				setTimeout(() => {
					throw new Error('Broken on purpose');
				}))
	},
	'cannot allocate': {
		says: 'ran out of memory',
		inWorker: () =>
			(self.Int32Array = function () {
				throw new RangeError('Array buffer allocation failed');
			})
	},
	'dies in silence': {
		says: 'stopped unexpectedly',
		inWorker: () => void (self.postMessage = () => {}),
		silent: true
	}
};

for (const [how, { says, inWorker, silent }] of Object.entries(BREAKAGES))
	test(`a worker that ${how} gives a message and a retry`, async ({ page, provoked }) => {
		provoked.push(/Broken on purpose/);
		// With one core there is one worker, so the broken one gets the next search.
		await page.addInitScript(
			"Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 })"
		);
		if (silent) await page.clock.install();
		await openLab(page, 'heuristic=misplaced&step=end');
		await page.workers()[0].evaluate(`void (${inWorker})()`);
		await page.getByLabel('Heuristic of panel 1').selectOption('manhattan');
		if (silent) await page.clock.runFor('00:11');
		await expect(page.getByRole('alert')).toContainText(says);
		await expectQuery(page, { panels: 'astar:manhattan', step: 'end' });
		await button(page, 'Try again').click();
		await expectSteps(page, 80);
	});

test('rapid changes never show a stale result', async ({ page }) => {
	const start = '867254301';
	const algorithms = ['bfs', 'greedy', 'dfs', 'astar', 'ucs', 'idastar'];
	const totals = Object.fromEntries(
		algorithms.map((algorithm) => [algorithm, solve({ start, algorithm }).expanded])
	);
	await openLab(page, `start=${start}&algorithm=astar&step=end`);

	// Each change comes a few frames after the last, while its batches are on their way.
	const seen = await panel(page, 0).evaluate(async (panel, algorithms) => {
		const select = panel.querySelector('select');
		const seen = [];
		new MutationObserver(() => seen.push({ algorithm: select.value, ...panel.dataset })).observe(
			panel,
			{ attributes: true }
		);
		for (let change = 0; change < 28; change++) {
			select.value = algorithms[change % algorithms.length];
			select.dispatchEvent(new Event('change', { bubbles: true }));
			for (let frame = 0; frame < change % 5; frame++) await new Promise(requestAnimationFrame);
		}
		return seen;
	}, algorithms);

	expect(seen.length).toBeGreaterThan(10);
	const isStale = ({ algorithm, status, step, expanded }) =>
		+step > +expanded ||
		(status === 'searching' ? +expanded > totals[algorithm] : +expanded !== totals[algorithm]);
	expect(seen.filter(isStale)).toEqual([]);
	await expectSteps(page, totals.astar);
	expect(page.workers().length).toBeLessThanOrEqual(2);
});
