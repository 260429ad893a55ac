import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solve } from '../../src/lib/index.ts';
import { anySmallSearches, seeded, smallSearchesBy } from './arbitraries.js';
import { EIGHT, expansionRecorder, searchOf, taskFor, untimed } from './engine-helpers.js';
import { referenceSearch } from './reference-search.js';

const sliceLengths = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });

describe('running a search in slices', () => {
	test('never changes it, and each slice makes just the expansions asked for', () => {
		fc.assert(
			fc.property(anySmallSearches, sliceLengths, (options, lengths) => {
				const whole = expansionRecorder(options.start, Infinity, options);
				const expected = searchOf(taskFor(options), whole).advance();

				const sliced = expansionRecorder(options.start, Infinity, options);
				const search = searchOf(taskFor(options), sliced);
				let result = null;
				for (let slice = 0, asked = 0; !result; slice++) {
					const length = lengths[slice % lengths.length];
					result = search.advance(Infinity, length);
					asked += length;
					expect(search.expanded).toBe(Math.min(asked, expected.expanded));
				}
				expect(untimed(result)).toEqual(untimed(expected));
				expect(sliced.expandedBoards).toEqual(whole.expandedBoards);
				expect(search.advance()).toEqual(result);
			}),
			seeded(100)
		);
	});

	test.each(['astar', 'idastar'])('of no time at all still finishes %s', (algorithm) => {
		const options = { ...EIGHT, algorithm, weight: 0.8 };
		const search = searchOf(taskFor(options));
		let result = search.advance(0);
		expect(result).toBeNull();
		while (!result) result = search.advance(0);
		expect(untimed(result)).toEqual(untimed(solve(options)));
	});
});

describe('searches that take turns', () => {
	/** Round by round, each unfinished search makes its own number of expansions. */
	function inTurns(allOptions, lengths, recorders = []) {
		const searches = allOptions.map((options, index) =>
			searchOf(taskFor(options), recorders[index])
		);
		const results = searches.map(() => null);
		while (results.includes(null))
			searches.forEach((search, index) => {
				results[index] ??= search.advance(Infinity, lengths[index % lengths.length]);
			});
		return results.map(untimed);
	}

	test('each do what the reference does alone', () => {
		const searches = fc.array(fc.oneof(anySmallSearches, smallSearchesBy(['ids', 'idastar'])), {
			minLength: 2,
			maxLength: 4
		});
		fc.assert(
			fc.property(searches, sliceLengths, (allOptions, lengths) => {
				const references = allOptions.map((options) => referenceSearch(options));
				const recorders = allOptions.map((options) =>
					expansionRecorder(options.start, Infinity, options)
				);
				expect(inTurns(allOptions, lengths, recorders)).toEqual(
					references.map(({ result }) => result)
				);
				expect(recorders.map(({ expandedBoards }) => expandedBoards)).toEqual(
					references.map(({ expandedBoards }) => expandedBoards)
				);
			}),
			seeded(60)
		);
	});

	test.each(['pdb', 'perfect', 'linear-conflict', 'max(pdb, euclidean)'])(
		'can share the tables of %s',
		(heuristic) => {
			const allOptions = ['724/506/831', '806/547/231', '618/402/735'].flatMap((start) =>
				['astar', 'idastar'].map((algorithm) => ({
					start,
					goal: 'blank-first',
					algorithm,
					heuristic
				}))
			);
			const alone = allOptions.map((options) => untimed(solve(options)));
			expect(alone.map(({ length }) => length)).toEqual([26, 26, 31, 31, 20, 20]);
			expect(inTurns(allOptions, [3, 1, 7, 2])).toEqual(alone);
		}
	);
});

test('ids and idastar go on unchanged once their recorder is full', () => {
	fc.assert(
		fc.property(smallSearchesBy(['ids', 'idastar']), fc.nat(30), (options, capacity) => {
			const result = searchOf(
				taskFor(options),
				expansionRecorder(options.start, capacity)
			).advance();
			expect(untimed(result)).toEqual(untimed(solve(options)));
		}),
		seeded(60)
	);
});
