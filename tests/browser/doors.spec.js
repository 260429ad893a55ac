// The doors that need a browser or a process. tests/unit/doors.test.js has the others.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { solve } from '../../dist/index.js';
import { seeded } from '../unit/arbitraries.js';
import { spelledSearches } from '../unit/spellings.js';
import { expect, test } from './host.js';
import { button, command, dialog, expectTotals, openLab } from './lab-page.js';

const SEARCHES = fc.sample(spelledSearches, seeded(10));
const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const untimed = (result) => ({ ...result, ms: 0 });

test('any spelling in the Options dialog gives the search that was meant', async ({ page }) => {
	test.slow();
	for (const { meant, written } of SEARCHES) {
		const { start, goal, algorithm, ...options } = written;
		await openLab(page, String(new URLSearchParams({ start, goal, algorithm, step: 'end' })));
		await command(page, 'Options');
		await dialog(page).getByRole('radio').last().check();
		await dialog(page)
			.locator('details')
			.evaluate((details) => (details.open = true));
		for (const [name, text] of Object.entries(options)) {
			const field = dialog(page).locator(`[name=${name}]`);
			if (await field.evaluate(({ localName }) => localName === 'select'))
				await field.selectOption(meant[name]);
			else await field.fill(text).then(() => field.blur());
		}
		await button(page, 'Done').click();
		await expect(dialog(page)).toBeHidden();
		await expectTotals(page, solve(meant).expanded);
	}
});

test('a node limit with commas leaves the searches as they were', async ({ page }) => {
	await openLab(page, 'panels=bfs;dfs&step=end');
	await command(page, 'Options');
	await dialog(page).locator('summary').click();
	await page.getByLabel('Node limit').fill('5,000,000');
	await button(page, 'Done').click();
	await expect(page).toHaveURL(/max-nodes=5000000/);
	await expectTotals(page, solve({ start: '182543076', algorithm: 'bfs' }).expanded, 128_126);
});

test('so it does in an attribute, and in a flag of the command', async ({ page, host }) => {
	await host.open('');
	for (const { meant, written } of SEARCHES) {
		const pairs = Object.entries(written).map(([name, text]) => [kebab(name), text]);
		const [shown] = await page.evaluate((pairs) => {
			const lab = document.createElement('slide-star');
			for (const pair of [...pairs, ['step', 'end']]) lab.setAttribute(...pair);
			document.body.replaceChildren(lab);
			return new Promise((done) =>
				lab.addEventListener('finish', ({ detail }) => done(detail.results))
			);
		}, pairs);
		const flags = pairs.flatMap(([name, text]) => [`--${name}`, text]);
		const { stdout } = spawnSync(process.execPath, ['dist/cli.js', 'solve', '--json', ...flags]);
		expect(untimed(shown)).toEqual(untimed(solve(meant)));
		expect(untimed(JSON.parse(stdout))).toMatchObject(untimed(solve(meant)));
	}
});
