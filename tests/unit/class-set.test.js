import { extent } from 'd3';
import { expect, test } from 'vitest';
import { namedGoal } from '../../src/lib/puzzle/goals.ts';
import { planHomework } from '../../src/lib/settings/homework.ts';
import { classSet } from '../../src/lib/study/class-set.ts';
import { keyOf, referenceSearch } from './reference-search.js';

test.each([
	[500, 1, 'blank-last'],
	[500, 3, 'blank-first'],
	[500, 3, 'spiral'],
	[30, 1, 'blank-last']
])(
	'%i students at level %i to the %s goal get different boards of like effort',
	(students, level, goal) => {
		const set = classSet({ students, level, goal, seed: 1 });
		expect(new Set(set.map(({ start }) => keyOf(start))).size).toBe(students);
		const efforts = set.map(({ start }) => {
			const { result } = referenceSearch({ start, goal: namedGoal(goal, start) });
			expect(result.expanded).toBeLessThanOrEqual(25);
			return result.generated + result.expanded + 1;
		});
		expect(set.map(({ questions }) => questions)).toEqual(efforts);
		const [least, most] = extent(efforts);
		expect(most / least).toBeLessThanOrEqual(1.15);
	}
);

test('the seed decides who gets which board', () => {
	const setFor = (seed) => classSet(planHomework({ seed }));
	expect(setFor('2')).toEqual(setFor('2'));
	expect(setFor('3')).not.toEqual(setFor('2'));
});

test('a roster sets the number of students, up to 500', () => {
	expect(planHomework({ students: '9' }, '\ufeffAn\tLe\r\n\r\n Bo \r')).toMatchObject({
		students: 2,
		names: ['An Le', 'Bo']
	});
	expect(() => planHomework({}, 'x\n'.repeat(501))).toThrow('bad-value');
});
