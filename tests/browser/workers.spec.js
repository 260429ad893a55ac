import { ENDLESS, expect, panelData, test } from './host.js';

test('ten labs share a few workers, and endless searches starve none of them', async ({
	page,
	host
}) => {
	const lab = (settings) =>
		`<slide-star ${settings} step="end" height="200" controls="none"></slide-star>`;
	await page.setViewportSize({ width: 600, height: 2100 });
	// Four are enough to keep every worker busy.
	await host.open(lab(ENDLESS).repeat(4) + lab('').repeat(6));
	await expect
		.poll(async () => (await panelData(page, 'expanded')).slice(4), { timeout: 45_000 })
		.toEqual(Array(6).fill([266, 80]).flat());
	await expect(page.locator('[data-status=searching]')).toHaveCount(4);
	expect(page.workers().length).toBeLessThanOrEqual(4);

	await page.evaluate(() => document.body.replaceChildren());
	await expect.poll(() => page.workers().length).toBe(0);
});

test('a page without a lab starts no worker', async ({ page }) => {
	const started = [];
	page.on('worker', (worker) => started.push(worker));
	await page.goto('experiment/?size=2x2&starts=uniform');
	await expect(page.getByRole('button', { name: 'Run' })).toBeEnabled();
	expect(started).toEqual([]);
});
