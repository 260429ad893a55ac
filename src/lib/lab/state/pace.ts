import { range } from 'd3';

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

/** Up to here, every step of a linear track is wide enough to point at. */
const MOST_LINEAR = 100;
/** A logarithmic track is about even over this many first steps. */
const EVEN_STEPS = 3;

/** Steps as places from 0 to 1 along a track, and its ticks: 1, 10, 100, … where it is not linear. */
export function trackFor(total: number) {
	const linear = total <= MOST_LINEAR;
	const stretch = (step: number) => (linear ? step : Math.log1p(step / EVEN_STEPS));
	const length = stretch(Math.max(total, 1));
	return {
		placeOf: (step: number) => Math.min(stretch(step) / length, 1),
		stepAt: (place: number) =>
			Math.round(linear ? place * length : EVEN_STEPS * Math.expm1(place * length)),
		ticks: linear ? [] : range(Math.log10(total)).map((power) => 10 ** power)
	};
}
