import { greatest, groups, mean, range, sort } from 'd3';
import { sameBoard, type Board } from '../../../puzzle/board.ts';
import { causesOf } from './models.ts';
import { candidatesFor, FARTHEST, type Candidate } from './pool.ts';
import { CLEAR_GAP, mended } from './proof.ts';
import { UNCOUNTED_LIMIT, type Suspect, type Suspects } from './suspects.ts';

/** A count this large is as telling as it need be. */
const TELLING_COUNT = 1200;
const MOST_EXPANDED = 20_000;
const SCREENING_WORK = 400_000;

const hasCounts = ({ observed }: Suspects) => observed.some(({ count }) => count !== null);

/** About `count` suspects, taken evenly from each set of mistakes. */
export function sampleOf(suspects: Suspect[], count: number): Suspect[] {
	const kinds = groups(suspects, ({ model }) => causesOf(model).join());
	const each = Math.max(Math.round(count / kinds.length), 1);
	return kinds.flatMap(([, own]) =>
		range(Math.min(each, own.length)).map(
			(at) => own[Math.floor((at * own.length) / Math.min(each, own.length))]
		)
	);
}

/** How well a run on this board would tell the suspects apart, and show their mistakes. */
function merit(
	suspects: Suspects,
	sample: Suspect[],
	{ start, distance }: Candidate,
	limit: number
): number {
	const counts = hasCounts(suspects);
	const told = sample.map((suspect) => {
		const outcome = suspects.predict(suspect, start, limit);
		const causes = causesOf(suspect.model);
		const twin =
			outcome && counts && causes[0] === 'cheaper-path-dropped'
				? suspects.predict(mended(suspect), start, limit)
				: null;
		return {
			kind: causes.join(),
			length: outcome?.moves.length ?? 0,
			prints: outcome && (counts ? outcome.count : outcome.moves),
			size: outcome
				? Math.log(Math.min(outcome.count, TELLING_COUNT) + 1) / Math.log(TELLING_COUNT)
				: -1,
			shows: !outcome
				? 0
				: outcome.moves.length > distance
					? 1
					: twin && Math.abs(twin.count - outcome.count) >= CLEAR_GAP
						? 0.6
						: 0
		};
	});
	const confused = mean(told, (own) =>
		Number(told.some(({ kind, prints }) => kind !== own.kind && prints === own.prints))
	);
	const shown = mean(
		told.filter(({ kind }) => kind !== ''),
		({ shows }) => shows
	);
	const size = mean(told, ({ size }) => (counts ? size : Math.min(size, 0)));
	const length = mean(told, ({ length }) => length) ?? 0;
	return 3 * (size ?? 0) + 2 * (shown ?? 0) - 4 * (confused ?? 0) - length / 60;
}

/** The board on which one more run would say most. Every board is tried on a few suspects, and the best on more. */
export function separatingBoard(
	suspects: Suspects,
	left: Suspect[],
	taken: Board[]
): Board | undefined {
	const fresh = candidatesFor(suspects.goal).filter(
		({ start, distance }) =>
			(distance <= FARTHEST || hasCounts(suspects)) &&
			!taken.some((board) => sameBoard(board, start))
	);
	const [few, more] = [sampleOf(left, 3), sampleOf(left, 24)];
	// Few boards show that cheaper paths are dropped, so more are tried when only that is left to show.
	const isRare = suspects.shared[0] === 'cheaper-path-dropped' || !hasCounts(suspects);
	const stopAt = suspects.simulator.work + (isRare ? 5 : 1) * SCREENING_WORK;
	const screened = fresh.flatMap((candidate) =>
		suspects.simulator.work < stopAt
			? { candidate, merit: merit(suspects, few, candidate, UNCOUNTED_LIMIT) }
			: []
	);
	const best = sort(screened, ({ merit }) => -merit)
		.slice(0, 6)
		.map(({ candidate }) => candidate);
	const limit = hasCounts(suspects) ? MOST_EXPANDED : UNCOUNTED_LIMIT;
	return greatest(best, (candidate) => merit(suspects, more, candidate, limit))?.start;
}
