import { text } from 'node:stream/consumers';
import { formatBoard, parseBoard, solve } from '../../dist/index.js';
import { expect, test } from './fixtures.js';
import { button, expectStored, expectTotals, offer, panel, query } from './lab-page.js';

async function download(page, link) {
	const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
	return text(await file.createReadStream());
}

const status = (page) => page.locator('[data-experiment]');
async function run(page) {
	await button(page, 'Run').click();
	await expect(status(page)).toHaveAttribute('data-experiment', 'finished', { timeout: 45_000 });
}
async function runs(page) {
	const csv = await download(page, button(page, 'Every run (CSV)'));
	const [heading, ...rows] = csv
		.trim()
		.split(/\r?\n/)
		.map((line) => line.split(','));
	const named = rows.map((row) => Object.fromEntries(heading.map((name, at) => [name, row[at]])));
	return named.map(({ board, solver, expanded }) => ({
		start: formatBoard(parseBoard(board)),
		solver,
		expanded
	}));
}

test('the classic five give findings, charts and files that agree with the library', async ({
	page
}) => {
	await page.goto('experiment/');
	await run(page);
	await expect(page.locator('[data-findings]')).toContainText(
		/The 30 starts.*(was|were) fastest.*Within A\*, Manhattan expanded [\d.]+× fewer/s
	);
	await expect(page.locator('[data-figure]')).toHaveCount(4);
	const all = await runs(page);
	expect(all).toHaveLength(150);
	for (const { solver, start, expanded } of all) {
		const [algorithm, heuristic] = solver.split(':');
		expect(Number(expanded)).toBe(solve({ start, algorithm, heuristic }).expanded);
	}
	expect(await download(page, button(page, 'Markdown'))).toMatch(/\| *IDS/);
	expect(await download(page, button(page, 'LaTeX'))).toContain('\\begin{tabular}');
	const svg = await download(page, button(page, 'Save as SVG: Time by solver'));
	await page.evaluate(async (svg) => {
		const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
		await Object.assign(new Image(), { src }).decode();
	}, svg);
});

test('the address reproduces it, and a point opens its board in the lab', async ({ page }) => {
	const counts = async () => (await runs(page)).map(({ start, expanded }) => [start, expanded]);
	await page.goto('experiment/?panels=astar:misplaced;astar:manhattan');
	await page.getByLabel('How many').fill('4');
	await page.getByLabel('Seed').fill('9');
	await run(page);
	const first = await counts();
	await expect(page).toHaveURL(/count=4&seed=9/);
	await page.reload();
	await run(page);
	expect(await counts()).toEqual(first);

	const chart = page.getByRole('application', { name: 'Solver against solver' });
	await chart.press('ArrowRight');
	const [lab] = await Promise.all([
		page.waitForEvent('popup'),
		chart.locator('circle').click({ force: true })
	]);
	await expect(panel(lab, 1)).toBeVisible();
	await expectTotals(
		lab,
		...first.filter(([start]) => start === query(lab).start).map(([, expanded]) => expanded)
	);
});

test('unsolvable starts and runs at a limit are counted, not dropped', async ({ page }) => {
	await page.goto('experiment/?panels=astar&max-nodes=500');
	await page.getByLabel('Starts', { exact: true }).selectOption('list');
	const boards = page.getByLabel('Paste or drop boards');
	await offer(boards, 'drop', '182543076\n867254301\n123456870\n', { asFile: true });
	await expect(boards).not.toBeEmpty();
	await run(page);
	await expect(page.locator('[data-findings]')).toContainText('stopped at a limit in 1 run');
	await expect(page.locator('[data-findings]')).toContainText('1 start cannot reach the goal');
});

test('cancelling keeps what is done, and another run can follow', async ({ page }) => {
	await page.goto('experiment/?panels=bfs&starts=all');
	await button(page, 'Run').click();
	await expect(page.locator('[data-table=summary]')).toBeVisible();
	await button(page, 'Cancel').click();
	await expect(status(page)).toContainText(/[1-9][\d,]* of 181,440 runs\s*·\s*cancelled/);
	await expect(page.locator('[data-table=summary]')).toBeVisible();
	await expect(page.getByRole('alert')).toHaveCount(0);
	await page.getByLabel('Size').fill('2x2');
	await run(page);
	await expect(status(page)).toContainText('12 of 12 runs');
});

test('a reload in mid-run keeps what was done', async ({ page }) => {
	await page.goto('experiment/?panels=bfs&starts=uniform&count=10000');
	await button(page, 'Run').click();
	await expectStored(page);
	await expect(status(page)).toHaveAttribute('data-experiment', 'running');
	await page.reload();
	await expect(status(page)).toContainText(/[1-9][\d,]* of 10,000 runs\s*·\s*cancelled/);
});

test('results and a long list outlive reload and Back', async ({ page }) => {
	await page.goto('experiment/?panels=astar&starts=list');
	const boards = page.getByLabel('Paste or drop boards');
	await offer(boards, 'paste', '123456708\n'.repeat(200_000));
	await expect(page.getByText('200,000 starts × 1 solver')).toBeVisible({ timeout: 45_000 });
	await run(page);
	const summary = await page.locator('[data-table=summary]').innerText();
	await expect(page).toHaveURL(/kept=/);
	const expectAllThere = async () => {
		await expect(status(page)).toContainText('200,000 of 200,000 runs');
		await expect(page.locator('[data-table=summary]')).toHaveText(summary, { useInnerText: true });
		await expect(page.getByText('200,000 lines')).toBeVisible();
		await expect(status(page)).not.toContainText('have changed');
	};
	await button(page, 'All 8-puzzles').click();
	await expect(status(page)).toContainText('have changed');
	await page.goBack();
	await expectAllThere();
	await page.getByRole('link', { name: 'Examples' }).click();
	await expect(status(page)).toBeHidden();
	await page.goBack();
	await expectAllThere();
	await page.reload();
	await expectAllThere();
});

test('two boards are offered as a pair, and what cannot be run is refused first', async ({
	page
}) => {
	await page.goto('experiment/?panels=astar&boards=138047562,358104627');
	await expect(page.getByText('If the second is the goal')).toBeVisible();
	await page.getByLabel('Pairs').check();
	await run(page);
	await expect(page.locator('[data-findings]')).toContainText('on average 9 moves');

	const boards = page.getByLabel('Paste or drop boards');
	await offer(boards, 'drop', '0'.repeat(5e6), { asFile: true });
	await expect(page.getByRole('alert')).toContainText('over 4 MB');
	await expect(boards).toHaveValue('138047562,358104627');

	await page.goto('experiment/?depths=28-32');
	await expect(page.getByRole('alert')).toContainText('The farthest is 31');
	await expect(button(page, 'Run')).toBeDisabled();
});

/** Returns once the page waits for an answer that will not come. */
const withholdAnswer = (worker) =>
	worker.evaluate(() => new Promise((withheld) => (self.postMessage = () => withheld())));

test('a dead worker gives a message, and Run tries again', async ({ page }) => {
	await page.clock.install();
	await page.goto('experiment/?panels=ids&size=4x4&starts=uniform&count=1');
	await button(page, 'Run').click();
	await expect(status(page)).toContainText('waiting for IDS', { timeout: 45_000 });
	expect(page.workers()).toHaveLength(1);
	await withholdAnswer(page.workers()[0]);
	await page.clock.runFor('00:11');
	await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
	await page.getByLabel('Size').fill('2x2');
	await run(page);
});

const OBSTACLES = {
	'no connection': [/could not load.*Reconnect/, null],
	'a policy': [/Content Security Policy/, "worker-src 'none'"],
	'Trusted Types': [/Trusted Types/, "require-trusted-types-for 'script'"]
};

for (const [obstacle, [message, policy]] of Object.entries(OBSTACLES))
	test(`a worker kept from starting by ${obstacle} says so`, async ({ page, provoked }) => {
		provoked.push(/Failed to load resource|worker-src|TrustedScriptURL/);
		await page.goto('experiment/');
		await expect(button(page, 'Run')).toBeEnabled();
		if (policy)
			await page.evaluate((content) => {
				const rule = { httpEquiv: 'Content-Security-Policy', content };
				document.head.append(Object.assign(document.createElement('meta'), rule));
			}, policy);
		else await page.context().route('**/workers/**', (route) => route.abort());
		await button(page, 'Run').click();
		await expect(page.getByRole('alert')).toContainText(message);
	});

test('runs at a limit are marked in the charts, and in a saved chart, which is light', async ({
	page
}) => {
	await page.goto('experiment/?panels=bfs;astar&depths=2,4,16&count=1&max-nodes=1000&theme=dark');
	await button(page, 'Run').click();
	await expect(page.locator('[data-experiment=finished]')).toContainText('6 of 6 runs');
	const chart = page.getByRole('application', { name: 'Cost by solution depth' });
	// Only BFS at depth 16 needs over 1,000 nodes: one hollow mark, and one dashed stretch up to it.
	await expect(chart.locator(':scope > .hollow')).toHaveAttribute('d', /^M[^M]*$/);
	await expect(chart.locator(':scope > [stroke-dasharray]')).toHaveCount(1);

	const [download] = await Promise.all([
		page.waitForEvent('download'),
		button(page, 'Save as SVG: Cost by solution depth').click()
	]);
	const svg = await text(await download.createReadStream());
	expect(svg).toContain('Stopped at a limit: a lower bound');
	expect(svg).toContain('<rect width="100%" height="100%" fill="rgb(255, 255, 255)"');
	await expect(page.locator('[data-figure=cost]')).not.toHaveCSS(
		'background-color',
		'rgb(255, 255, 255)'
	);
});

test('a long search is named with its time limit, in place of a guess at the time left', async ({
	page
}) => {
	await page.goto('experiment/?panels=greedy;ids&size=4x4&starts=uniform&count=1');
	await button(page, 'Run').click();
	await expect(page.locator('[data-experiment]')).toContainText(
		/0 of 2 runs\s*·\s*waiting for IDS; a search may take up to 60 s/,
		{ timeout: 45_000 }
	);
});

test('depths choose the kind of starts, which stays when they are retyped', async ({ page }) => {
	await page.goto('experiment/?depths=4,8');
	await expect(page.getByText('60 starts × 5 solvers')).toBeVisible();
	await page.getByLabel('Depths').clear();
	await expect(page.getByLabel('Starts', { exact: true })).toHaveValue('depth');
});
