import { readFileSync } from 'node:fs';
import { expectSteps } from './host.js';

export const TEXTBOOK = 'start=724/506/831&goal=blank-first';

/** Opens the lab, waits for these steps, and presses Share. */
export async function share(page, query, steps) {
	await page.goto(`?${query}`);
	await expectSteps(page, steps);
	await page.getByRole('button', { name: 'Share' }).click();
}

export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
export const select = (page, name, label) =>
	page.getByRole('dialog').getByRole('combobox', { name }).selectOption({ label });

export async function snippet(page, way) {
	await choose(page, way);
	return page.locator('[data-snippet]').inputValue();
}

export async function download(page, button) {
	const [file] = await Promise.all([
		page.waitForEvent('download'),
		page.getByRole('button', { name: button }).click()
	]);
	const path = await file.path();
	return { name: file.suggestedFilename(), path, bytes: readFileSync(path) };
}
