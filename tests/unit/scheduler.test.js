import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Scheduler } from '../../src/lib/tree/scheduler.ts';

let scheduler, clock, log;

beforeEach(() => {
	[scheduler, clock, log] = [new Scheduler(), 0, []];
	vi.spyOn(performance, 'now').mockImplementation(() => clock);
});
afterEach(() => {
	scheduler.close();
	vi.restoreAllMocks();
});

/** Each piece takes 3 ms. */
function* job(name, pieces) {
	for (let piece = 0; piece < pieces; piece++) {
		if (piece > 0) yield;
		clock += 3;
		log.push(name);
	}
	return name;
}

test('jobs take turns, and each gives its value', async () => {
	const values = await Promise.all([scheduler.run(job('a', 4)), scheduler.run(job('b', 2))]);
	expect([values, log.join('')]).toEqual([['a', 'b'], 'ababaa']);
});

test('nothing runs until the caller has returned', () => {
	scheduler.add(job('a', 1));
	expect(log).toEqual([]);
});

test('pictures go first, in one slice for each frame, and what is left is done after it', async () => {
	const other = scheduler.run(job('x', 4));
	scheduler.addInFrame(job('a', 3), 100);
	scheduler.addInFrame(job('b', 3), 100);
	scheduler.addInFrame(job('c', 1), 100);
	expect(log.join('')).toBe('aaabb');
	scheduler.addInFrame(job('d', 1), 116);
	await other;
	expect(log.join('')).toBe('aaabbdxbcxxx');
});

test('a cancelled job stops, even one that cancels itself', async () => {
	const cancelOther = scheduler.add(job('a', 50));
	const cancelSelf = scheduler.add(
		(function* () {
			cancelOther();
			cancelSelf();
			yield* job('b', 50);
		})()
	);
	await scheduler.run(job('c', 3));
	expect(log.join('')).toBe('abccc');
});

test('a job that throws rejects, and the others go on', async () => {
	const failing = scheduler.run(
		(function* () {
			yield;
			throw new RangeError('no room');
		})()
	);
	const other = scheduler.run(job('a', 5));
	await expect(failing).rejects.toThrow('no room');
	expect(await other).toBe('a');
});
