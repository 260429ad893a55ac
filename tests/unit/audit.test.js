import { mean, sum } from 'd3';
import { describe, expect, test } from 'vitest';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { planAudit } from '../../src/lib/settings/audit.ts';
import { audit, findMisled } from '../../src/lib/study/audit.ts';
import { nilsson } from './reference-heuristics.js';
import {
	distancesFrom,
	keyOf,
	moved,
	referenceFormulas,
	referenceHeuristics,
	referenceSearch
} from './reference-search.js';

describe('all 181,440 boards', () => {
	const { goal } = planAudit({});

	test.each([
		['misplaced-with-blank', 78],
		['manhattan-with-blank', 4650],
		['pairwise-conflict', 7]
	])('%s overestimates on %i', (heuristic, count) => {
		expect(audit(heuristic, 'misplaced', goal).overestimates.count).toBe(count);
	});

	test.each(['misplaced', 'manhattan', 'euclidean', 'linear-conflict', 'gaschnig', 'perfect'])(
		'%s is admissible, consistent and never below misplaced',
		(heuristic) => {
			const none = { count: 0, examples: [] };
			expect(audit(heuristic, 'misplaced', goal)).toMatchObject({
				boards: 181_440,
				moves: 241_920,
				meanDistance: expect.closeTo(21.97),
				overestimates: none,
				jumps: none,
				belowRival: none
			});
		}
	);

	test.each([
		['sum(dx*dx+dy*dy)', 'blank-last', referenceFormulas['sum(dx*dx + dy*dy)']],
		['nilsson', 'spiral', nilsson]
	])('%s overestimates where a naive version does', (heuristic, goalName, naive) => {
		const { goal } = planAudit({ heuristic, goal: goalName });
		const guilty = [...distancesFrom(goal)].filter(
			([key, distance]) => naive({ ...goal, cells: JSON.parse(`[${key}]`) }, goal) > distance
		);
		expect(audit(heuristic, 'misplaced', goal).overestimates.count).toBe(guilty.length);
	});

	test('nilsson is refused for a goal whose blank is not in the centre', () => {
		expect(() => planAudit({ against: 'nilsson' })).toThrow('needs-centre-blank');
	});

	test('pairwise conflict really misleads A*', () => {
		const { board: start, found, shortest } = findMisled('pairwise-conflict', goal, 60);
		expect(solve({ start, heuristic: 'pairwise-conflict' }).length).toBe(found);
		expect(solve({ start }).length).toBe(shortest);
		expect(found).toBeGreaterThan(shortest);
	});

	test('the heat map has h = 1.5 above the line, at its own height', () => {
		const { cells } = audit('1.5*misplaced', 'misplaced', goal).heat;
		expect(cells.filter(({ distance }) => distance === 1)).toEqual([
			{ distance: 1, upTo: 1.5, count: 2, least: 1.5, most: 1.5 }
		]);
	});

	test('without time, the boards not tried are counted', () => {
		expect(findMisled('3*manhattan', goal, 0).untried).toBeGreaterThan(0);
	});

	test('a larger goal is refused', () => {
		expect(() => planAudit({ goal: '1,2,3,4/5,6,7,8/9,10,11,0' })).toThrow('too-large-to-check');
	});
});

describe.each(['123/450', '31/05/24'])('against naive checks of every board, for %s', (written) => {
	const goal = parseBoard(written);
	const {
		misplaced,
		manhattan,
		euclidean,
		'manhattan-with-blank': withBlank
	} = referenceHeuristics;
	const FORMULAS = Object.entries({
		euclidean,
		'manhattan-with-blank': withBlank,
		'2*misplaced': (board) => 2 * misplaced(board, goal),
		'1.5*manhattan': (board) => 1.5 * manhattan(board, goal),
		'9*manhattan': (board) => 9 * manhattan(board, goal),
		'manhattan+5': (board) => manhattan(board, goal) + 5,
		'manhattan*misplaced': (board) => manhattan(board, goal) * misplaced(board, goal),
		'max(0, 20-3*manhattan)': (board) => Math.max(0, 20 - 3 * manhattan(board, goal))
	});
	const distances = distancesFrom(goal);
	const boards = [...distances.keys()].map((key) => ({ ...goal, cells: JSON.parse(`[${key}]`) }));
	const distance = (board) => distances.get(keyOf(board));

	test.each(FORMULAS)('the verdicts on %s', (formula, estimate) => {
		const h = (board) => estimate(board, goal);
		const rival = (board) => manhattan(board, goal);
		const found = audit(formula, 'manhattan', goal);

		for (const [violations, value, limit] of [
			[found.overestimates, h, distance],
			[found.aboveRival, h, rival],
			[found.belowRival, rival, h]
		]) {
			const guilty = boards.filter((board) => value(board) > limit(board) + 1e-9);
			expect(violations.count).toBe(guilty.length);
			expect(violations.examples.map(({ board }) => distance(board))).toEqual(
				guilty.slice(0, 3).map(distance)
			);
			for (const example of violations.examples)
				expect(example).toMatchObject({
					h: expect.closeTo(value(example.board)),
					limit: expect.closeTo(limit(example.board))
				});
		}

		const fallsFrom = (board) =>
			[...'UDLR']
				.map((move) => moved(board, move))
				.filter((next) => next && h(board) > h(next) + 1 + 1e-9);
		expect(found.jumps.count).toBe(sum(boards, (board) => fallsFrom(board).length));
		for (const { board, neighbour } of found.jumps.examples)
			expect(fallsFrom(board)).toContainEqual(neighbour);

		expect(found.mean).toBeCloseTo(mean(boards, h));
		const { binWidth, cells } = found.heat;
		expect(sum(cells, ({ count }) => count)).toBe(boards.length);
		for (const { upTo, count, least, most, ...cell } of cells) {
			const held = boards
				.filter((board) => distance(board) === cell.distance)
				.map(h)
				.filter((value) => value > upTo - binWidth + 1e-9 && value <= upTo + 1e-9);
			expect([count, least, most]).toEqual([
				held.length,
				expect.closeTo(Math.min(...held)),
				expect.closeTo(Math.max(...held))
			]);
		}
		const aboveLine = cells.filter(({ upTo, distance }) => upTo > distance);
		expect(sum(aboveLine, ({ count }) => count)).toBe(found.overestimates.count);
	});

	test.each(FORMULAS)('the nearest board on which %s misleads A*', (formula, heuristic) => {
		const lengthFrom = (start) => referenceSearch({ start, goal, heuristic }).result.length;
		const nearest = boards.find((board) => lengthFrom(board) > distance(board));
		const misled = findMisled(formula, goal, 60);
		expect(misled).toMatchObject(
			nearest
				? { shortest: distance(nearest), found: misled.board && lengthFrom(misled.board) }
				: { board: null, untried: 0 }
		);
	});
});
