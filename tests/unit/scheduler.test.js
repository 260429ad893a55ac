import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { FrameLoop } from '../../src/lib/tree/frame-loop.ts';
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

describe('the frame loop', () => {
	let callbacks, frames, loop, costMs;

	beforeEach(() => {
		[callbacks, frames, costMs] = [new Set(), [], 1];
		vi.stubGlobal('requestAnimationFrame', (callback) => callbacks.add(callback) && callback);
		vi.stubGlobal('cancelAnimationFrame', (callback) => callbacks.delete(callback));
		loop = new FrameLoop(scheduler, function* ({ hurried }) {
			yield;
			clock += costMs;
			frames.push(hurried ? 'rough' : 'full');
			return { moving: false, rough: hurried };
		});
	});
	afterEach(() => vi.unstubAllGlobals());

	/** Whatever `early` asks for in a frame has to wait for the next, as in a browser. */
	function pass(count, early = () => {}) {
		for (let frame = 0; frame < count; frame++) {
			const due = [...callbacks];
			callbacks.clear();
			clock += 16;
			early();
			for (const callback of due) callback(clock);
		}
	}

	test('draws once for many requests, and then stops asking for frames', () => {
		for (let times = 0; times < 3; times++) loop.request();
		pass(10);
		expect([frames, callbacks.size]).toEqual([['full'], 0]);
	});

	test('misses no frame when a change comes early in each', () => {
		pass(21, () => loop.request());
		expect(frames).toEqual(Array(20).fill('full'));
	});

	test('leaves out detail only while slow frames follow each other, and fills it in', () => {
		costMs = 10;
		pass(4, () => loop.request());
		pass(10);
		expect([frames, callbacks.size]).toEqual([['full', 'rough', 'rough', 'full'], 0]);
		loop.request();
		pass(10);
		expect(frames.slice(4)).toEqual(['full']);
	});
});
