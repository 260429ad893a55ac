import { csvParse, csvParseRows } from 'd3';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { excessOver, FORMATS } from '../../src/lib/export/formats.ts';
import { parseBoard } from '../../src/lib/index.ts';
import { share } from '../../src/lib/text/en/share.ts';
import { CLASSIC, subjectOf, write, writeWith } from './export-helpers.js';
import { keyOf, moved, referenceSearch } from './reference-search.js';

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
			const card = /\[\{\\card\{(n\d+)(?: \\#(\d+))?[^}]*\}\{(.*?)\}\{.*?\}\}([^\]\n]*)|\]/g;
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
			const byName = read(writeWith({ discarded: false }, format, subject));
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
			const nodes = Object.values(
				read(writeWith({ discarded: false }, format, subjectOf(CLASSIC, 1)))
			);
			expect(nodes.map(({ expansion }) => expansion)).toEqual([
				'1',
				undefined,
				undefined,
				undefined
			]);
			expect(nodes.some(({ onSolution }) => onSolution)).toBe(false);
		});

		test('names the iteration and its bound', () => {
			const source = write(format, subjectOf({ ...CLASSIC, algorithm: 'idastar' }));
			expect(source).toMatch(/Iteration 2: bound f \S+ 5/);
		});

		test('says so if the tree was kept only so far', () => {
			const subject = subjectOf({ start: '724/506/831', algorithm: 'ids', maxNodes: 50 });
			expect(write(format, subject)).toContain(`up to step ${subject.step}; the search went on`);
		});

		test('has the discarded children if the screen has', () => {
			// Each expansion but the first can undo the move that led to it.
			const count = (discarded) =>
				writeWith({ discarded }, format, subjectOf(CLASSIC)).split('duplicate of').length - 1;
			expect([count(true), count(false)]).toEqual([5, 0]);
		});

		test('shows only the current iteration of IDS', () => {
			const nodes = read(
				writeWith(
					{ discarded: false },
					format,
					subjectOf({ start: '123/456/078', algorithm: 'ids' })
				)
			);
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
		expect(rows[5][6]).toBe('R: 203/184/765 duplicate of n5; D: n11 123/084/765 (4+1=5)');
	});

	test('of IDA* gives each node its own children, and names the iteration and the path', () => {
		const settings = { start: '283/164/705', goal: 'spiral', heuristic: 'misplaced' };
		const rows = csvParse(write('csv', subjectOf({ ...settings, algorithm: 'idastar' })));
		expect(rows.columns.join('|')).toMatch(
			/Iteration\|Bound on f\|Node .*each iteration.*Path held/
		);
		expect(new Set(rows.map((row) => `${row.Iteration} ${row['Bound on f']}`))).toEqual(
			new Set(['1 4', '2 5'])
		);
		for (const { Board, Children } of rows)
			for (const [, move, child] of Children.matchAll(/(\w): (?:n\d+ )?([\d/]+)/g))
				expect(keyOf(parseBoard(child))).toBe(keyOf(moved(parseBoard(Board), move)));
		expect(rows[2]['Then, after backing up']).toMatch(/^n0 L: .* over the bound; n0 R: /);
	});

	test('of two trees says which one grows, and where they meet', () => {
		const rows = csvParse(
			write('csv', subjectOf({ start: '413/726/058', algorithm: 'bidirectional' }))
		);
		const [start, goal] = rows.slice(1).filter(({ g }) => g === '0');
		expect([start.Tree, goal.Tree, goal.Board]).toEqual([
			'from the start',
			'from the goal',
			'1 2 3 / 4 5 6 / 7 8 0'
		]);
		const [one, other] = rows.filter(({ Step }) => Step === 'met');
		expect([one.Board, +one.g + +other.g]).toEqual([other.Board, 6]);
	});

	test('ends a stuck climb at its last node, and counts g in tiles under that cost', () => {
		const lastRow = (settings) =>
			csvParse(write('csv', subjectOf({ start: '182543076', ...settings }))).at(-1);
		expect(lastRow({ algorithm: 'hill-climbing' })).toMatchObject({ Step: 'stuck', g: '1' });
		expect(lastRow({ cost: 'tile' })).toMatchObject({ Step: 'goal', g: '63' });
	});

	test('has one decimal sign in any language', () => {
		const subject = subjectOf({ ...CLASSIC, heuristic: 'euclidean', algorithm: 'idastar' });
		const cells = csvParseRows(writeWith({ language: 'vi' }, 'csv', subject))
			.flat()
			.join('|');
		expect(cells).toMatch(/\+\d\.\d/);
		expect(cells).not.toMatch(/\d,\d/);
	});

	test.each([...SEARCHES, { ...CLASSIC, algorithm: 'idastar' }])(
		'follows the reference for %j',
		(settings) => {
			const subject = subjectOf(settings);
			const rows = csvParseRows(write('csv', subject));
			const board = rows[0].indexOf('Board');
			expect(rows.slice(2).map((row) => keyOf(parseBoard(row[board])))).toEqual([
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
		['dot', 5000],
		['forest', 100]
	]) {
		expect(excess(format, 20)).toBeNull();
		expect(excess(format, last)).toEqual({ of: 'nodes', most, size: 181_440 });
	}
	expect([excess('png', last), excess('csv', 1000), excess('svg', last, last)]).toEqual([
		null,
		null,
		null
	]);
	const { of, size, most } = excess('markdown', 1001);
	expect(share.tooLarge[of](size, most)).toMatch(/1,001 steps.*1,000/);
});
