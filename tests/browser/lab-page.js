import { expect } from './fixtures.js';

export const PHONE = { width: 375, height: 667 };

export const panel = (page, index) => page.locator(`[data-panel="${index}"]`);
export const tree = (page, index) => panel(page, index).getByRole('application');
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const dialog = (page) => page.getByRole('dialog');
export const verdict = (page) => page.locator('[data-verdict]');

/** Opens the menu at the end of the row of controls. */
export const openMenu = (page) => unfold(page, button(page, 'More'));

/** Opens a panel's menu, with its counts and conventions. */
export const openDetails = (page, index) =>
	unfold(page, panel(page, index).getByRole('button', { name: /^More about / }));

async function unfold(page, opener) {
	if ((await opener.getAttribute('aria-expanded')) === 'false') await opener.click();
	const menu = opener.locator('..').locator('[data-menu]');
	await expect(menu).not.toBeEmpty();
	return menu;
}

/** Presses a button of the lab, which a small frame keeps in the menu. */
export async function command(page, name) {
	await expect(page.locator('[data-stage]').first()).toBeAttached();
	if ((await button(page, name).count()) === 0) await openMenu(page);
	await button(page, name).click();
}

/** The settings in the page's address. */
export const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);
export const expectQuery = (page, settings) => expect.poll(() => query(page)).toEqual(settings);

/** Waits until the browser has stored what the address names, as a reload would cut that short. */
export async function expectStored(page) {
	const count = async (id) => {
		const done = (request) =>
			new Promise((done) => (request.onsuccess = () => done(request.result)));
		return done(
			(await done(indexedDB.open('slidestar'))).transaction('kept').objectStore('kept').count(id)
		);
	};
	await expect(page).toHaveURL(/kept=/);
	await expect.poll(() => page.evaluate(count, query(page).kept)).toBe(1);
}

/** One data attribute of every panel. */
export const ofPanels = (page, name) =>
	page
		.locator('[data-panel]')
		.evaluateAll((panels, name) => panels.map((panel) => panel.dataset[name]), name);

export const expectPanels = (page, name, values) =>
	expect.poll(() => ofPanels(page, name), { intervals: [50] }).toEqual(values.map(String));

/** Waits until the trees show these steps. */
export const expectSteps = (page, ...steps) => expectPanels(page, 'step', steps);

/** Waits until every search has ended, with these totals. */
export async function expectTotals(page, ...totals) {
	await expect(page.locator('[data-status=searching]')).toHaveCount(0);
	await expectPanels(page, 'expanded', totals);
}

/** Opens the lab and waits until its searches have ended. */
export async function openLab(page, settings = '') {
	await page.goto(`./?${settings}`);
	await expect(panel(page, 0)).toBeAttached();
	await expect(page.locator('[data-status=searching]')).toHaveCount(0);
}

/** Opens the drawer if need be, and one of its views. */
export async function openView(page, name) {
	const explain = button(page, 'Explain');
	if ((await explain.getAttribute('aria-expanded')) === 'false') await explain.click();
	await page.locator(`[data-tab=${name}]`).click();
	return page.locator(`[data-view=${name}]`);
}

/** Pastes or drops text, or drops it as a file. */
export const offer = (target, kind, text, { asFile = false } = {}) =>
	target.evaluate(
		(element, [kind, text, asFile]) => {
			const data = new DataTransfer();
			if (asFile) data.items.add(new File([text], 'boards.txt'));
			else data.setData('text/plain', text);
			const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
			element.dispatchEvent(new (kind === 'paste' ? ClipboardEvent : DragEvent)(kind, init));
		},
		[kind, text, asFile]
	);

export const expectNoSidewaysScroll = async (page) =>
	expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
		page.viewportSize().width
	);

/** Counts worked out here, to check the page's against. */
export function estimates(cells, goal, cols = 3) {
	const distances = cells.map((tile, cell) => {
		const home = goal.indexOf(tile);
		const rows = Math.abs(Math.floor(cell / cols) - Math.floor(home / cols));
		return tile === 0 ? 0 : rows + Math.abs((cell % cols) - (home % cols));
	});
	return {
		misplaced: distances.filter(Boolean).length,
		manhattan: distances.reduce((sum, distance) => sum + distance)
	};
}
