import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { labFromQuery, labQuery } from '../../src/lib/settings/lab.ts';
import { introTourIn } from '../../src/lib/text/intro-tour.ts';
import { readTour, writeTour } from '../../src/lib/tour/format.ts';
import { askH, askNext, markH, markNext, witnessAt } from '../../src/lib/tour/question.ts';
import { newMoment } from '../../src/lib/tour/tour.ts';
import { pack, portableTour, tourText } from '../../src/lib/tour/travel.ts';
import { faultOf, settingsOf, viewOf } from '../../src/lib/tour/view.ts';
import { BoardCursor } from '../../src/lib/trace/board-cursor.ts';
import { errorFrom, puzzle, record } from './engine-helpers.js';
import { keyOf, moved, referenceSearch } from './reference-search.js';

const BY_HAND = `slidestar tour 1
title: Week 3
# Bring the clicker.

---
view: https://example.org/lab/?start=283/164/705&goal=spiral&step=1
caption: A long caption,
  right: wrapped.
caption: Its second line.

---
change: step=2&goal=
caption: Is it <b>solved</b>?
wrong: Yes
right: No
reveal: step=end
because: Parity.

---
mark: n
`;
const momentFrom = (lines) => readTour(`slidestar tour 1\n---\n${lines}`).moments[0];
const codeOf = (fault) => (fault?.moment ?? fault?.setting)?.code;
const refusal = (promise) => promise.then(expect.unreachable, (error) => error.problem);

describe('the text', () => {
	test('is read as written', () => {
		expect(readTour(BY_HAND)).toEqual({
			title: 'Week 3',
			comments: ['# Bring the clicker.'],
			moments: [
				{
					...newMoment('start=283/164/705&goal=spiral&step=1'),
					caption: 'A long caption, right: wrapped.\nIts second line.'
				},
				{
					...newMoment('start=283/164/705&step=2'),
					caption: 'Is it <b>solved</b>?',
					ask: 'choice',
					choices: [
						{ text: 'Yes', right: false },
						{ text: 'No', right: true }
					],
					reveal: 'step=end',
					because: 'Parity.'
				},
				{ ...newMoment('start=283/164/705&step=end'), witness: true }
			]
		});
	});

	test.each([
		['Windows', `\ufeff${BY_HAND.replaceAll('\n', '\r\n')}`],
		['an HTML attribute', `\n${BY_HAND.replace(/^/gm, '\t\t')}`],
		[
			'a word processor',
			BY_HAND.replace(/^---/gm, '—').replace(/^[a-z]/gm, (l) => l.toUpperCase())
		],
		['a Chinese keyboard', BY_HAND.replace(/^(\w+): /gm, '$1：')],
		['someone who leaves out the first rule', `${BY_HAND.replace('---\n', '')}---\n`]
	])('reads the same from %s', (_, text) => {
		expect(readTour(text)).toEqual(readTour(BY_HAND));
	});

	test('the manual’s example is sound', () => {
		const [, example] = /```text\n(.*?)```/s.exec(readFileSync('docs/tours.md', 'utf8'));
		expect(readTour(example).moments.map(faultOf)).toEqual([undefined, undefined, undefined]);
	});

	test('wrapped Chinese gains no space', () => {
		expect(momentFrom('caption: 什么是\n  状态？').caption).toBe('什么是状态？');
	});

	test('no caption or answer can change the tour around it', () => {
		const nasty = fc.constantFrom('---', 'view: ?step=9', '# x', 'right: y', '  z', '“é”', '：');
		const line = fc.oneof(nasty, fc.string({ unit: 'grapheme' })).map((text) => `${text}.`.trim());
		const prose = fc.array(line, { maxLength: 3 }).map((lines) => lines.join('\n'));
		const choices = fc.array(fc.record({ text: line, right: fc.boolean() }));
		const moment = fc
			.record({ caption: prose, because: prose, choices, witness: fc.boolean() })
			.map((words) => ({ ...newMoment('step=1'), ask: 'choice', ...words }));
		fc.assert(
			fc.property(line, fc.array(moment), (title, moments) => {
				const tour = { title, comments: [], moments };
				expect(readTour(writeTour(tour))).toEqual(tour);
			}),
			{ seed: 1 }
		);
	});

	test('comments and unread lines survive being written back', () => {
		const tour = readTour(`${BY_HAND}# Slowly.\nveiw: ?step=3`);
		expect(tour.moments[2].otherLines).toEqual(['# Slowly.', 'veiw: ?step=3']);
		expect(readTour(writeTour(tour))).toEqual(tour);
	});

	test.each([
		['<!doctype html>', 'not-a-tour'],
		['', 'not-a-tour'],
		['slidestar tour 2\n---\nview: ?', 'newer-version'],
		[`slidestar tour 1\n${'---\ncaption: x\n'.repeat(201)}`, 'too-large']
	])('%#: is refused as a whole', (text, code) => {
		expect(errorFrom(() => readTour(text)).problem.code).toBe(code);
	});

	test.each([
		['veiw: ?step=1', 'unread-line'],
		['ask: nxt', 'unread-line'],
		['view: ?step=1\nview: ?step=2', 'repeated-line'],
		['view: the second picture', 'not-a-view'],
		['view: ?start=123/456/788', 'bad-board'],
		['view: ?stepp=3', 'misspelt-setting'],
		['right: a\nwrong: b\nreveal: step=soon', 'bad-value'],
		['right: only', 'few-choices'],
		['wrong: a\nwrong: b', 'no-right-choice'],
		['ask: h\nright: 7\nwrong: 8', 'stray-choices'],
		['because: so', 'no-question'],
		['view: ?panels=bfs\nask: h', 'no-heuristic'],
		['view: ?select=3:U\nask: h', 'no-such-node'],
		['view: ?step=end\nask: next', 'nothing-next']
	])('a moment with “%s” is named, and its neighbours are sound', (lines, code) => {
		const text = ['slidestar tour 1', 'view: ?step=1', lines, 'view: ?step=2'].join('\n---\n');
		expect(readTour(text).moments.map(faultOf).map(codeOf)).toEqual([undefined, code, undefined]);
	});
});

describe('a moment', () => {
	test('holds the whole view, and nothing of the page', () => {
		const view = 'panels=bfs;astar&step=4&layout=rings&zoom=UL,1,0.5,0.5&select=2:U&explain=node';
		const page = 'tour=intro&moment=3&mode=present&lang=vi&theme=dark&controls=none&height=400';
		const moment = newMoment(viewOf(labFromQuery(`${view}&${page}`)));
		expect(settingsOf(moment)).toEqual(labFromQuery(`${view}&autoplay=false`));
	});

	test('hides the answer until it is given', () => {
		const next = momentFrom('view: ?step=4&explain=step&autoplay=true\nask: next');
		expect(labQuery(settingsOf(next))).toBe('?step=4&autoplay=false');
		expect(settingsOf(next, true)).toMatchObject({ step: 5, explain: 'step' });
		const h = momentFrom('view: ?step=4\nask: h');
		expect([settingsOf(h).values, settingsOf(h, true).values]).toEqual(['hidden', undefined]);
	});
});

describe('questions', () => {
	const { start, goal } = puzzle('182/543/076');

	test.each(['bfs', 'dfs', 'ucs', 'greedy', 'astar'])(
		'the next node of %s is the reference’s, among at most four',
		(algorithm) => {
			const options = { start, goal, algorithm, maxNodes: 200 };
			const { trace } = record(options);
			const { expandedBoards } = referenceSearch(options);
			for (let step = 0; step < 30; step++) {
				const question = askNext(trace, step);
				const right = question.candidates.filter((node) => markNext(question, node) === 'right');
				const boards = right.map((node) => keyOf(new BoardCursor(trace).boardOf(node)));
				expect(boards).toEqual([expandedBoards[step]]);
				expect(question.candidates.length).toBeLessThanOrEqual(4);
			}
		}
	);

	test('a tie is no mistake, and an expanded node is no answer', () => {
		const { trace } = record({ start: '283/164/705', goal: 'spiral', heuristic: 'misplaced' });
		const question = askNext(trace, 2);
		const marks = [0, 1, 2, 3, 4, 5, 6, 7].map((node) => markNext(question, node) ?? '-');
		expect(marks.join(' ')).toBe('- - wrong wrong right tied wrong -');
		expect(askNext(trace, trace.lastStep)).toEqual({ code: 'nothing-next' });
	});

	test('h is marked to the decimals that are shown', () => {
		const { trace } = record({ start: '413/206/758', heuristic: 'euclidean' });
		const question = askH(trace, 0, 0);
		expect([5.41, 5.4, 6].map((h) => markH(question, h))).toEqual(['right', 'low', 'high']);
		expect(askH(trace, 0, 1)).toEqual({ code: 'no-such-node' });
	});

	test('the proof’s n goes down the solution, never above C*', () => {
		const { trace, result } = record({ start });
		const path = [start];
		for (const move of result.moves) path.push(moved(path.at(-1), move));
		const { expandedBoards } = referenceSearch({ start, goal });
		for (let step = 0; step <= result.expanded; step++) {
			const node = witnessAt(trace, step);
			const waiting = path.find((board) => !expandedBoards.slice(0, step).includes(keyOf(board)));
			expect(keyOf(new BoardCursor(trace).boardOf(node))).toBe(keyOf(waiting));
			expect(trace.f(node)).toBeLessThanOrEqual(result.length);
		}
	});
});

describe('travelling', () => {
	const answers = { '/course/week3.txt': BY_HAND, '/course/sign-in': '<html>' };
	const server = createServer(({ url }, response) =>
		response.writeHead(url in answers ? 200 : 404).end(answers[url])
	);
	let page;
	beforeAll(async () => {
		await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
		page = `http://127.0.0.1:${server.address().port}/course/`;
	});
	afterAll(() => server.close());

	test.each(['en', 'vi', 'zh'])(
		'the shipped tour in %s goes through a link whole',
		async (lang) => {
			const text = writeTour(introTourIn(lang));
			const { tour } = labFromQuery(labQuery({ tour: await pack(text) }).replace('#', ''));
			expect(readTour(await tourText(tour, page))).toEqual(introTourIn(lang));
			expect(String(inflateSync(Buffer.from(tour.slice('packed:'.length), 'base64url')))).toBe(
				text
			);
		}
	);

	test('a link that was cut short is called damaged, wherever the cut is', async () => {
		const packed = await pack(BY_HAND);
		for (let end = 'packed:'.length + 1; end < packed.length; end += 7)
			expect(await refusal(tourText(packed.slice(0, end), page))).toEqual({ code: 'damaged-link' });
	});

	test('a short link cannot unpack into a huge tour', async () => {
		const packed = `packed:${deflateSync(' '.repeat(5e6)).toString('base64url')}`;
		expect((await refusal(tourText(packed, page))).code).toBe('too-large');
	});

	test('an address is read from the page’s own origin only', async () => {
		expect(await tourText(await portableTour('week3.txt', page), page)).toBe(BY_HAND);
		expect(await refusal(tourText('week4.txt', page))).toMatchObject({ status: 404 });
		expect((await refusal(portableTour('sign-in', page))).code).toBe('not-a-tour');
		const elsewhere = await refusal(tourText(`${page}week3.txt`, page.replace('http', 'https')));
		expect(elsewhere.code).toBe('other-origin');
	});
});
