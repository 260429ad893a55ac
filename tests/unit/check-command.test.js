import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';

const slidestar = (args, input) =>
	spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { input, encoding: 'utf8' });

describe('check', () => {
	const check = (input, ...flags) =>
		slidestar(['check', '--start', '283164705', '--goal', 'spiral', ...flags], input);

	test.each([
		['Path: UULDR\nTime: 0.02 s', 0, 'It is a shortest solution'],
		['UUULDR', 1, 'move 3 is not legal'],
		['hello', 2, 'Nothing here could be checked']
	])('%j exits with %i', (input, status, said) => {
		expect(check(input)).toMatchObject({ status, stdout: expect.stringContaining(said) });
	});

	test('--json prints the library’s result', () => {
		expect(JSON.parse(check('ULRULDR', '--json').stdout)).toMatchObject({
			solution: { length: 7, shortest: false },
			order: null,
			mistakes: ['not-shortest']
		});
	});
});

describe('test', () => {
	function exam(changes, flags = [], board = ['{}']) {
		const solver = [
			process.execPath,
			resolve('tests/unit/check-solver.js'),
			JSON.stringify(changes).replace('{}', '{ }')
		];
		const { status, stdout } = slidestar(['test', '--json', ...flags, '--', ...solver, ...board]);
		return { status, ...JSON.parse(stdout) };
	}

	test('passes a correct program, which reads standard input and has another goal', () => {
		expect(exam({ goal: 'blank-first' }, [], [])).toMatchObject({
			status: 0,
			passed: true,
			mistakes: [],
			goal: '012/345/678'
		});
	}, 180_000);

	test.each(['blank-counted', 'row-wrap'])(
		'names %s',
		(mistake) => {
			const { status, mistakes, failing, query } = exam({ mistake }, ['--heuristic', 'manhattan']);
			expect([status, mistakes.includes(mistake)]).toEqual([1, true]);
			expect(query).toContain(`start=${failing}`);
		},
		180_000
	);

	test.each([
		[{ crashes: true }, 'crash', '60'],
		[{ hangs: true }, 'hang', '0.5'],
		[{ prints: '' }, null, '60']
	])('reports %j as no answer', (changes, failure, timeout) => {
		expect(exam(changes, ['--goal', 'blank-last', '--timeout', timeout])).toMatchObject({
			status: 1,
			mistakes: ['no-answer'],
			failure
		});
	});

	test('neither passes nor blames an output that it cannot read', () => {
		expect(exam({ prints: '3 3 0 1' })).toMatchObject({ status: 2, passed: false, mistakes: [] });
	});

	test.each([
		[['test'], 'after --'],
		[['test', '--', 'no-such-program-here'], 'no such program']
	])('%j is refused', (args, said) => {
		expect(slidestar(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
	});
});
