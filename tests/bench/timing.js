import { median } from 'd3';

export async function timed(work) {
	const began = performance.now();
	await work();
	return performance.now() - began;
}

/** The median time of each contender. They take turns, so that a noisy moment hits them alike. */
export async function race(contenders, rounds) {
	const times = contenders.map(() => []);
	for (let round = 0; round < rounds; round++)
		for (const [index, work] of contenders.entries()) times[index].push(await timed(work));
	return times.map((ofOne) => median(ofOne));
}

export const brief = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const ms = (value) => `${brief(value)} ms`;
export const times = (value) => (Number.isFinite(value) ? `${brief(value)}×` : '–');
