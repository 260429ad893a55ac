import { range, scaleSymlog } from 'd3';

/** Steps a second at the start: slow enough to read each card. */
const FIRST_RATE = 1.3;
export const HOLD_SECONDS = 0.7;

/** How long `auto` speed takes over a search, holds aside. */
export const autoSeconds = (total: number) =>
	Math.min(total / FIRST_RATE, 7 + 2 * Math.max(Math.log10(total / 300), 0), 15);

/** The position after `seconds` more at `auto` speed, which rises in step with the position. */
export function autoAdvance(position: number, seconds: number, total: number): number {
	const duration = autoSeconds(total);
	let [slow, fast] = [1e-6, 10];
	const after = (from: number, time: number, growth: number) =>
		from + (from + FIRST_RATE / growth) * Math.expm1(growth * time);
	for (let round = 0; round < 30; round++) {
		const growth = (slow + fast) / 2;
		if (after(0, duration, growth) < total) slow = growth;
		else fast = growth;
	}
	return after(position, seconds, fast);
}

/** Steps to places on a track: even at first, then logarithmic. */
export const trackScale = (total: number, length = 1) =>
	scaleSymlog([0, Math.max(total, 1)], [0, length])
		.constant(3)
		.clamp(true);

/** The ticks of a track: 1, 10, 100, … */
export const powersOfTen = (total: number) =>
	range(Math.log10(Math.max(total, 1))).map((power) => 10 ** power);
