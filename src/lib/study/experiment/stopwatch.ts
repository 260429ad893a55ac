import { quantile, sum } from 'd3';
import type { Job } from '../../puzzle/job.ts';
import type { Result } from '../../search/result.ts';
import type { Search } from '../../search/search.ts';

// A busy machine only ever adds time, and adds it in gaps of some milliseconds. So the least of
// several measurements is the true one, provided that each is short enough to fit between two gaps.

export const MOST_ROUNDS = 9;
/** A search of fewer pieces is quick enough to get every round. */
const MANY_PIECES = 10;
const VERY_MANY_PIECES = 200;

/** Browsers blur their clocks, by up to a millisecond. */
function clockTick(): number {
	const next = (after: number) => {
		for (;;) {
			const now = performance.now();
			if (now > after) return now;
		}
	};
	const ticks = Array.from({ length: 3 }, () => {
		const edge = next(performance.now());
		return next(edge) - edge;
	});
	return Math.min(...ticks);
}

/** The shortest time that this clock measures well. */
export const shortestRound = () => Math.min(Math.max(clockTick() * 5, 0.25), 3);

/** Times one search over several rounds, between which other searches may take their turns. */
export class Stopwatch {
	result: Result | null = null;
	/** Whether another round would change little. */
	settled = false;
	/** The least time yet of each piece of the search. */
	private pieces: number[] = [];
	/** The rounds in a row that have hardly lowered the time. */
	private idleRounds = 0;

	/** `begin` makes the same search afresh. A piece is `pieceSize` expansions. */
	constructor(
		private readonly begin: () => Search,
		private readonly pieceSize: number,
		private readonly roundMs: number
	) {}

	get ms() {
		return sum(this.pieces);
	}

	*round(): Job {
		if (this.result && this.result.expanded < this.pieceSize) return this.repeat();
		const before = this.result ? this.ms : Infinity;
		let began = performance.now();
		const search = this.begin();
		let result: Result | null = null;
		for (let piece = 0; !result; piece++) {
			result = search.advance(Infinity, this.pieceSize);
			// A round cut short by the clock has not measured its last piece.
			if (this.result && result?.limit === 'time') break;
			this.pieces[piece] = Math.min(this.pieces[piece] ?? Infinity, performance.now() - began);
			yield;
			began = performance.now();
		}
		this.result ??= result;
		// One run of a short search is below the clock's resolution.
		if (result.expanded < this.pieceSize && result.limit !== 'time') this.pieces = [Infinity];
		// The same piece may be interrupted twice by chance, but not all of hundreds.
		this.idleRounds = this.ms > before * 0.97 ? this.idleRounds + 1 : 0;
		const isLong = this.pieces.length >= VERY_MANY_PIECES;
		const isSteady = this.idleRounds >= (isLong ? 1 : 3);
		// A long search that gave up has no time worth refining.
		const gaveUp = result.limit === 'time' || (isLong && result.status === 'limit');
		this.settled = gaveUp || (this.pieces.length >= MANY_PIECES && (isSteady || this.isEven()));
	}

	/** A search shorter than a piece is repeated until the clock can tell. */
	private repeat() {
		const began = performance.now();
		let [repeats, elapsed] = [0, 0];
		for (; elapsed < this.roundMs; elapsed = performance.now() - began, repeats++)
			this.begin().advance();
		this.pieces = [Math.min(this.pieces[0], elapsed / repeats)];
	}

	/** Whether little of the time is in pieces that took far longer than the usual. */
	private isEven() {
		const usual = quantile(this.pieces, 0.25) ?? 0;
		return sum(this.pieces, (ms) => Math.max(ms - 2 * usual, 0)) < this.ms * 0.1;
	}
}
