import { csvParseRows } from 'd3';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { excessOver, FORMATS } from '../../src/lib/export/formats.ts';
import { parseBoard } from '../../src/lib/index.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { en } from '../../src/lib/text/en/index.ts';
import { share } from '../../src/lib/text/en/site/share.ts';
import { FScale } from '../../src/lib/tree/f-scale.ts';
import { record } from './engine-helpers.js';
import { keyOf, moved, referenceSearch } from './reference-search.js';

const TITLE = 'A* <b> & "2*h" 100%';
const CLASSIC = {
	start: '283/164/705',
	goal: 'spiral',
	heuristic: 'misplaced',
	moveOrder: 'LURD',
	tieBreak: 'fifo'
};

function subjectOf(settings, step) {
	const { trace } = record(settings);
	return { trace, step: step ?? trace.lastStep, title: TITLE, note: 'f = g + h' };
}

function write(format, ...subjects) {
	const scale = new FScale(subjects.map(({ trace }) => trace));
	const tokens = ['surface', 'ink', 'muted', 'faint', 'tile', 'solution', 'accent'];
	const palette = {
		...Object.fromEntries(tokens.map((token) => [token, 'rgb(1, 2, 3)'])),
		bands: scale.colours(false),
		font: '"Segoe UI", sans-serif'
	};
	const style = {
		scale,
		palette,
		text: en,
		ghosts: true,
		cardKey: share.cardKey,
		tableHeading: share.tableHeading
	};
	return finish(FORMATS[format].write(subjects, style));
}

function referenceFor({ trace: { task } }) {
	const { start, goal, algorithm, heuristic, moveOrder, tieBreak } = task;
	return referenceSearch({ start, goal, algorithm, heuristic, moveOrder, tieBreak });
}

/** A strict reader of the little XML that an export needs. Gives each element's name and text. */
function elementsOf(xml) {
	const content = String.raw`(?:[^<>&"]|&(?:amp|lt|gt|quot);)*`;
	const tag = new RegExp(String.raw`<(/?)(\w+)(?: [\w-]+="${content}")*(/?)>(${content})`, 'gy');
	const [open, elements] = [[], []];
	let length = 0;
	for (const [whole, closes, name, empty, text] of xml.matchAll(tag)) {
		length += whole.length;
		if (closes) expect(name).toBe(open.pop());
		else elements.push({ name, text });
		if (!closes && !empty) open.push(name);
	}
	expect([xml.slice(length, length + 80), open]).toEqual(['', []]);
	return elements;
}

const SEARCHES = [
	CLASSIC,
	{ start: '405/231/678', goal: 'blank-first', algorithm: 'astar', tieBreak: 'fifo' },
	{ start: '413/726/058', algorithm: 'bfs' },
	{ start: '1,2,3,4/5,0,6,8/9,10,7,11', algorithm: 'greedy' }
];

describe('SVG', () => {
	beforeAll(() => {
		const context = { measureText: (text) => ({ width: text.length * 7 }) };
		vi.stubGlobal(
			'OffscreenCanvas',
			class {
				getContext = () => context;
			}
		);
	});

	test('has the title, the legend and a card for each node', () => {
		const texts = elementsOf(write('svg', subjectOf(CLASSIC))).map(({ text }) => text);
		expect(texts).toEqual(
			expect.arrayContaining(['A* &lt;b&gt; &amp; &quot;2*h&quot; 100%', 'frontier', 'expanded'])
		);
		// The sums in Nilsson's figure.
		expect(
			texts
				.filter((text) => /^\d\+/.test(text))
				.sort()
				.join(' ')
		).toBe('0+4=4 1+3=4 1+5=6 1+5=6 2+3=5 2+3=5 2+4=6 3+2=5 3+3=6 3+4=7 3+4=7 4+1=5 5+0=5 5+2=7');
	});

	test('gives a small search no more room than a large one beside it', () => {
		const widthOf = (...panels) =>
			write('svg', ...panels.map((panel) => subjectOf(panel))).match(/width="(\d+)"/)[1];
		const [small, large] = ['manhattan', 'misplaced'].map((heuristic) => ({
			start: '182543076',
			heuristic
		}));
		expect(widthOf(large, small)).toBe(widthOf(large, large));
	});

	test.each([
		['the start alone', [CLASSIC, 0]],
		[
			'thousands of nodes beside a few',
			[{ start: '724/506/831', algorithm: 'bfs' }, 3000],
			[CLASSIC]
		],
		['a deep search', [{ start: '724/506/831', algorithm: 'dfs' }, 2000]],
		['an iteration of IDA*', [{ ...CLASSIC, algorithm: 'idastar' }]]
	])('of %s is well formed', (_, ...panels) => {
		const svg = write('svg', ...panels.map((panel) => subjectOf(...panel)));
		expect(elementsOf(svg)[0].name).toBe('svg');
		expect(svg).not.toMatch(/NaN|undefined|Infinity/);
	});
});

describe('the tree as source', () => {
	/** Each gives the nodes by name, with their cells, parent, move, expansion and place on the solution. */
	const READERS = {
		dot(source) {
			const nodes = {};
			elementsOf(`<p>${source.match(/graph \[label=<(.*)>, labelloc/)[1]}</p>`);
			for (const [, name, style, label] of source.matchAll(/(n\d+) \[(style.*?)label=<(.*)>\];/g)) {
				const elements = elementsOf(label);
				const cells = elements
					.filter(({ name, text }) => name === 'td' && text)
					.map(({ text }) => +text);
				nodes[name] = {
					cells,
					expansion: label.match(/ #(\d+)/)?.[1],
					onSolution: style.includes('penwidth')
				};
			}
			for (const [, parent, name, move] of source.matchAll(/(n\d+) -> (n\d+) \[label=" (.)"/g))
				Object.assign(nodes[name], { parent, move });
			return nodes;
		},
		forest(source) {
			const [nodes, path] = [{}, []];
			const card = /\[\{\\card\{(n\d+)(?: \\#(\d+))?\}\{(.*?)\}\{.*?\}\}([^\]\n]*)|\]/g;
			for (const [, name, expansion, tiles, options] of source
				.split('{forest}')[2]
				.matchAll(card)) {
				if (!name) {
					expect(path.pop()).toBeDefined();
					continue;
				}
				nodes[name] = {
					cells: tiles.split(/&|\\\\/).map(Number),
					parent: path.at(-1),
					move: options.match(/move=(.)/)?.[1],
					expansion,
					onSolution: options.includes('solution')
				};
				path.push(name);
			}
			expect(path).toEqual([]);
			return nodes;
		}
	};

	describe.each(Object.entries(READERS))('%s', (format, read) => {
		test.each(SEARCHES)('is the reference search’s tree for %j', (settings) => {
			const subject = subjectOf(settings);
			const { result, expandedBoards } = referenceFor(subject);
			const byName = read(write(format, subject));
			const nodes = Object.values(byName);
			expect(nodes).toHaveLength(result.generated);
			for (const { cells, parent, move } of nodes.slice(1))
				expect(
					moved({ ...subject.trace.task.start, cells: byName[parent].cells }, move).cells
				).toEqual(cells);
			const expanded = nodes
				.filter((node) => node.expansion)
				.sort((a, b) => a.expansion - b.expansion);
			expect(expanded.map(keyOf)).toEqual(expandedBoards);
			expect(nodes.map(({ onSolution, move }) => (onSolution ? move : '')).join('')).toBe(
				result.moves
			);
		});

		test('at an earlier step shows nothing of later ones', () => {
			const nodes = Object.values(read(write(format, subjectOf(CLASSIC, 1))));
			expect(nodes.map(({ expansion }) => expansion)).toEqual([
				'1',
				undefined,
				undefined,
				undefined
			]);
			expect(nodes.some(({ onSolution }) => onSolution)).toBe(false);
		});

		test('shows only the current iteration of IDS', () => {
			const nodes = read(write(format, subjectOf({ start: '123/456/078', algorithm: 'ids' })));
			expect(
				Object.values(nodes)
					.map(({ parent }) => parent)
					.sort()
			).toEqual(['n0', 'n0', 'n1', 'n1', 'n4', 'n4', undefined]);
		});
	});
});

describe('the step table', () => {
	test('of the classic tree is the one worked by hand', () => {
		const rows = csvParseRows(write('csv', subjectOf(CLASSIC))).slice(1);
		expect(rows.map((row) => [0, 1, 3, 4, 5, 7, 8].map((column) => row[column]).join('|'))).toEqual(
			[
				'0|n0|0|4|4|n0(4)|',
				'1|n0|0|4|4|n2(4) n1(6) n3(6)|n0',
				'2|n2|1|3|4|n4(5) n5(5) n1(6) n3(6) n6(6)|n0 n2',
				'3|n4|2|3|5|n5(5) n1(6) n3(6) n6(6) n7(6) n8(7)|n0 n2 n4',
				'4|n5|2|3|5|n9(5) n1(6) n3(6) n6(6) n7(6) n8(7) n10(7)|n0 n2 n4 n5',
				'5|n9|3|2|5|n11(5) n1(6) n3(6) n6(6) n7(6) n8(7) n10(7)|n0 n2 n4 n5 n9',
				'6|n11|4|1|5|n12(5) n1(6) n3(6) n6(6) n7(6) n8(7) n10(7) n13(7)|n0 n2 n4 n5 n9 n11',
				'goal|n12|5|0|5||'
			]
		);
		expect(rows[5][6]).toBe('R: dup n5; D: n11 123/084/765 (4+1=5)');
	});

	test.each([...SEARCHES, { ...CLASSIC, algorithm: 'idastar' }])(
		'follows the reference for %j',
		(settings) => {
			const subject = subjectOf(settings);
			const rows = csvParseRows(write('csv', subject));
			expect(rows.slice(2).map((row) => keyOf(parseBoard(row[2])))).toEqual([
				...referenceFor(subject).expandedBoards,
				keyOf(subject.trace.task.goal)
			]);
			const lines = write('markdown', subject).trimEnd().split('\n').toSpliced(1, 1);
			expect(lines.map((line) => line.slice(2, -2).split(' | '))).toEqual(rows);
		}
	);
});

test('a tree too large for a format is told by how much', () => {
	const { trace } = subjectOf({ start: '867/254/301', algorithm: 'bfs' });
	const excess = (format, ...steps) =>
		excessOver(
			FORMATS[format],
			steps.map((step) => ({ trace, step }))
		);
	const last = trace.lastStep;
	for (const [format, most] of [
		['svg', 100_000],
		['dot', 5000],
		['forest', 100]
	]) {
		expect(excess(format, 20)).toBeNull();
		expect(excess(format, last)).toEqual({ of: 'nodes', most, size: 181_440 });
	}
	expect([excess('png', last), excess('csv', 1000), excess('svg', 40_000)]).toEqual([
		null,
		null,
		null
	]);
	expect(excess('svg', 40_000, 40_000)).not.toBeNull();
	const { of, size, most } = excess('markdown', 1001);
	expect(share.tooLarge[of](size, most)).toMatch(/1,001 steps.*1,000/);
});
