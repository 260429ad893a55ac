import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { autoSeconds, HOLD_SECONDS, trackFor } from '../../src/lib/lab/state/pace.ts';
import { Timeline } from '../../src/lib/lab/state/timeline.svelte.ts';

vi.useFakeTimers();
vi.stubGlobal('requestAnimationFrame', (onframe) => setTimeout(onframe, 17));
vi.stubGlobal('cancelAnimationFrame', clearTimeout);

const ended = (available) => ({ available, ended: true });
const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);
let timeline;

function open(runs, settings = {}) {
	const host = {
		runs,
		speed: 10,
		loop: false,
		resting: false,
		guest: false,
		rested: vi.fn(),
		...settings
	};
	timeline = new Timeline(host);
	return host;
}
afterEach(() => timeline?.stop());

describe('the timeline', () => {
	test('seeks within the longest search, and reports the end as the end', () => {
		const { rested } = open([ended(80), ended(266)]);
		const steps = [5, -3, 266, 1000].map((step) => (timeline.seek(step), timeline.step));
		expect(steps).toEqual([5, 0, 266, 266]);
		expect(rested.mock.calls.flat()).toEqual([5, 0, Infinity, Infinity]);
	});

	test('waits for a search that is still running, and then goes where it was asked', () => {
		const running = { available: 30, ended: false };
		open([ended(80), running]);
		timeline.seek(100);
		expect(timeline.step).toBe(30);
		running.available = 500;
		expect([timeline.step, timeline.atEnd]).toEqual([100, false]);
	});

	test('loses no step to a press that comes before the search', () => {
		const running = { available: -1, ended: false };
		open([running]);
		timeline.open(4, false);
		timeline.move(1);
		timeline.move(1);
		running.available = 50;
		expect(timeline.step).toBe(6);
	});

	test('plays at its speed, and pauses where it is', () => {
		const { rested } = open([ended(266)]);
		timeline.open(20, true);
		wait(3.05);
		timeline.pause();
		wait(3);
		expect(timeline.step).toBe(50);
		expect(rested).toHaveBeenLastCalledWith(50);
	});

	test.each([
		[false, [Infinity]],
		[true, []]
	])('stops at the end, which it reports unless it is a guest (%s)', (guest, reported) => {
		const { rested } = open([ended(20)], { guest });
		timeline.open(0, true);
		wait(3);
		expect([timeline.step, timeline.playing]).toEqual([20, false]);
		expect(rested.mock.calls.flat()).toEqual(reported);
		timeline.play();
		expect(timeline.step).toBe(0);
	});

	test('loops after holding the last picture', () => {
		open([ended(20)], { loop: true });
		timeline.open(0, true);
		wait(4);
		expect(timeline.step).toBe(20);
		wait(1);
		expect(timeline.step).toBeLessThan(10);
		expect(timeline.playing).toBe(true);
	});

	test('stands still out of sight', () => {
		open([ended(266)]);
		timeline.open(0, true);
		wait(1.05);
		timeline.rest(true);
		wait(10);
		timeline.rest(false);
		wait(1);
		expect(timeline.step).toBe(20);
	});

	test.each([266, 2_000_000])(
		'at auto speed holds at a finish, and ends %i steps on time',
		(total) => {
			open([ended(80), ended(total)], { speed: 'auto' });
			timeline.open(0, true);
			const TICK = 0.02;
			const steps = [];
			while (timeline.playing) steps.push((wait(TICK), timeline.step));
			expect(steps).toEqual(steps.toSorted((a, b) => a - b));
			expect(steps.filter((step) => step === 80).length * TICK).toBeGreaterThan(
				HOLD_SECONDS - TICK
			);
			expect(steps.length * TICK).toBeCloseTo(autoSeconds(total) + HOLD_SECONDS, 0);
		}
	);
});

describe('the track', () => {
	test('is linear for a short search, and logarithmic for a long one', () => {
		expect([trackFor(80).stepAt(0.5), trackFor(80).ticks]).toEqual([40, []]);
		expect(trackFor(31_776).stepAt(0.5)).toBeLessThan(500);
		expect(trackFor(31_776).ticks).toEqual([1, 10, 100, 1000, 10_000]);
	});

	test('finds each step at its own place', () => {
		fc.assert(
			fc.property(fc.nat(1e9), fc.nat(1e9), (a, b) => {
				const { placeOf, stepAt } = trackFor(Math.max(a, b));
				expect(stepAt(placeOf(Math.min(a, b)))).toBe(Math.min(a, b));
			}),
			{ seed: 1 }
		);
	});
});
