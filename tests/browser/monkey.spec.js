import { solve } from '../../dist/index.js';
import { SEARCH_SETTINGS } from '../../src/lib/settings/schema.ts';
import { canTake } from '../../src/lib/settings/to-task.ts';
import { expect, test } from './fixtures.js';
import { button, expectPanels, expectTotals, openLab, PHONE, query } from './lab-page.js';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const [ROUNDS, ACTIONS] = [10, 100];

/** Runs in the page, where an action costs a frame instead of several round trips. */
async function monkey({ seed, actions }) {
	const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
	Math.random = random;
	const oneOf = (list) => list[Math.floor(random() * list.length)];
	const KEYS = [
		...' ,.[]neflqu0+-',
		...'ArrowLeft ArrowRight ArrowUp ArrowDown Home End Enter Escape'.split(' ')
	];
	const TEXTS = [
		'',
		'0',
		'2',
		'1.5',
		'12',
		'-1',
		'x',
		'misplaced+1',
		'123/405/678',
		'12/30',
		'1 2 3\n4 5 0',
		'123456870'
	];
	// Without its limits, or with no duplicate rule, a search could take a minute.
	const isLimit = ({ name }) => name === 'maxNodes' || name === 'maxSeconds';

	function any(selector) {
		const scope = document.querySelector('dialog[open]') ?? document.querySelector('main');
		const usable = (element) =>
			!element.disabled &&
			!isLimit(element) &&
			element.checkVisibility() &&
			!/^Allow|^Stop|^Use (IDA|A)\*|Copy|Open a file|Present|Full screen|tour|moment/.test(
				element.textContent.trim()
			);
		return oneOf([...scope.querySelectorAll(selector)].filter(usable));
	}
	const fire = (target, Kind, type, init) =>
		target?.dispatchEvent(
			new Kind(type, { bubbles: true, cancelable: true, view: window, ...init })
		);
	function set(field, valueOf) {
		if (!field) return;
		const before = field.value;
		field.value = valueOf(field);
		if (field.value === before) return;
		for (const type of ['input', 'change']) fire(field, Event, type);
	}
	function point(Kind, type, init) {
		const tree = any('[role=application] canvas');
		if (!tree) return;
		const { x, y, width, height } = tree.getBoundingClientRect();
		fire(tree, Kind, type, {
			clientX: x + random() * width,
			clientY: y + random() * height,
			...init
		});
	}

	const click = () => any('button, summary, [role=option], [type=radio], [type=checkbox]')?.click();
	const press = () =>
		fire(any('[role=application], [role=listbox], [data-timeline]'), KeyboardEvent, 'keydown', {
			key: oneOf(KEYS),
			shiftKey: random() < 0.2
		});
	const moves = [
		click,
		click,
		click,
		press,
		press,
		press,
		() =>
			set(
				any('select'),
				({ options }) =>
					oneOf([...options].filter(({ disabled, value }) => !disabled && value !== 'none')).value
			),
		() => set(any('[type=text], textarea'), () => oneOf(TEXTS)),
		() => set(any('[type=range]'), ({ max }) => random() * max),
		() => point(MouseEvent, 'click'),
		() => point(PointerEvent, 'pointermove'),
		() => point(WheelEvent, 'wheel', { deltaY: 1500 * (random() - 0.7) }),
		() => any('dialog .primary')?.click()
	];
	for (let action = 0; action < actions; action++) {
		oneOf(moves)();
		await new Promise((resolve) => setTimeout(resolve));
	}
	// A dialog that was just asked for may still be on its way.
	while (document.querySelector('[data-loading]')) await new Promise(requestAnimationFrame);
	document.querySelector('dialog[open]')?.close();
	// A real click would have closed the menus that these left open.
	fire(document.body, PointerEvent, 'pointerdown');
}

/** A board may not suit a heuristic that was chosen before it. The lab then offers others. */
async function acceptRemedies() {
	while (!document.querySelector('[data-stage]')) {
		document.querySelector('main form [type=button]')?.click();
		await new Promise(requestAnimationFrame);
	}
}

/** The library's options for each panel in an address. */
function optionsOfPanels({ panels = 'astar:misplaced;astar:manhattan', ...shared }) {
	return panels.split(';').map((panel) => {
		const [algorithm, ...parts] = panel.split(':');
		const own = parts.map((part) => (part.includes('=') ? part.split('=') : ['heuristic', part]));
		const settings = { start: '182543076', ...shared, algorithm, ...Object.fromEntries(own) };
		return Object.fromEntries(
			Object.entries(settings)
				.map(([name, value]) => [name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), value])
				.filter(([name, value]) => name in SEARCH_SETTINGS && canTake(algorithm, name, value))
		);
	});
}

test('1,000 random actions leave no error, and counts equal to the library’s', async ({
	page,
	viewport
}) => {
	test.slow();
	page.setDefaultTimeout(15_000);
	await openLab(page, 'max-nodes=3000&max-seconds=5');
	for (let round = 0; round < ROUNDS; round++) {
		await page.setViewportSize(round % 3 === 1 ? PHONE : viewport);
		await page.evaluate(monkey, {
			seed: Math.imul(SEED * ROUNDS + round, 2654435761),
			actions: ACTIONS
		});
		await page.evaluate(acceptRemedies);
		// Back to a board and a limit with which every search ends soon, under the monkey's other settings.
		await page.getByRole('group', { name: 'Boards' }).getByRole('img', { name: /^Goal/ }).click();
		await page.getByRole('radio', { name: 'Start' }).check();
		await page.getByLabel('drop the start board').fill('413/726/058');
		await page.getByRole('radio', { name: 'Goal' }).check();
		await button(page, 'Blank last').click();
		await button(page, 'Use these boards').click();
		await page.evaluate(acceptRemedies);
		await expect(page).toHaveURL(/start=413\/726\/058/);
		const results = optionsOfPanels(query(page)).map(solve);
		await expectTotals(page, ...results.map(({ expanded }) => expanded));
		await expectPanels(
			page,
			'status',
			results.map(({ status }) => status)
		);
	}
});
