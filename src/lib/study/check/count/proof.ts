import { sum } from 'd3';
import type { Cause } from '../mistakes.ts';
import type { Model } from './models.ts';
import type { Suspect, Suspects } from './suspects.ts';

/**
 * Thousands of models are tried, and one of them gives any single count by chance. A count of n is
 * matched about once in n tries, so the counts' product must far exceed the number of models.
 */
const TELLING_DIGITS = 6.5;
/** Once a solution is known to be too long, only its cause is in question. */
const DIGITS_FOR_CAUSE = 4.5;
/** Without counts, one such solution tells its cause only if this many were matched move for move. */
const TELLING_PATHS = 10;
/** Counts that differ by less than this may differ through a convention that no model has. */
export const CLEAR_GAP = 3;

/** The same program, if it kept cheaper paths. */
export const mended = (suspect: Suspect): Suspect => ({
	...suspect,
	model: { ...suspect.model, duplicates: 'cheapest' } satisfies Model
});

/** The mistakes that every suspect has, where the runs are too many for that to be chance. */
export function provenCauses(suspects: Suspects): Cause[] {
	const { observed, left, settled, shared } = suspects;
	if (!settled || !left) return [];
	const counts = observed.flatMap(({ count }) => count ?? []);
	const digits = sum(counts, Math.log10);
	const longer = observed.filter(({ longer }) => longer).length;
	const isTelling =
		(counts.length >= 3 && digits >= TELLING_DIGITS) ||
		(longer > 0 && counts.length >= 2 && digits >= DIGITS_FOR_CAUSE) ||
		(longer > 0 && observed.length >= (longer > 1 ? 3 : TELLING_PATHS));
	if (!isTelling) return [];

	// Dropping cheaper paths changes little, and so do harmless ways to keep them.
	const showsDropping = (suspect: Suspect) => {
		const gaps = observed.map(({ start, count }) => {
			const limit = 4 * (count ?? 5000);
			const [own, right] = [suspect, mended(suspect)].map((one) =>
				suspects.predict(one, start, limit)
			);
			if (!own || !right) return 0;
			return own.moves.length > right.moves.length
				? 2
				: Number(count !== null && Math.abs(own.count - right.count) >= CLEAR_GAP);
		});
		return sum(gaps) >= 2;
	};
	return shared.filter(
		(cause) => cause !== 'cheaper-path-dropped' || left.slice(0, 20).every(showsDropping)
	);
}
