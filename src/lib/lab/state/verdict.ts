import { greatest, groups, max, min } from 'd3';
import type { Result } from '../../search/search.ts';
import type { Dictionary } from '../../text/index.ts';

/** How a panel stands at the step on screen; `result` is null while it is searching. */
export interface Standing {
	name: string;
	result: Result | 'failed' | null;
}

type Finished = Result & { name: string };
const namesOf = (panels: { name: string }[]) => panels.map(({ name }) => name);

/** One sentence on the race so far. */
export function verdictOf(standings: Standing[], { verdict, punctuation }: Dictionary): string {
	const finished = standings.flatMap(({ name, result }) =>
		result && result !== 'failed' ? [{ ...result, name }] : []
	);
	const solved = finished.filter(({ status }) => status === 'solved');
	const running = standings.filter(({ result }) => result === null);
	if (running.length > 0) {
		if (solved.length === 0) return verdict.searching(standings.length);
		return verdict.partial(
			namesOf(solved),
			max(solved, ({ expanded }) => expanded) ?? 0,
			namesOf(running)
		);
	}
	if (
		finished.length === standings.length &&
		finished.every(({ status }) => status === 'unsolvable')
	)
		return verdict.unsolvable;
	const stopped = groups(
		standings.filter(({ result }) => result === 'failed' || result?.status !== 'solved'),
		({ result }) => (result === 'failed' ? result : (result?.limit ?? 'unsolvable'))
	);
	const clauses = [
		...compare(solved, standings.length, verdict),
		...stopped.map(([why, panels]) => verdict.stopped(namesOf(panels), why))
	];
	return clauses.join(punctuation.semicolon) + punctuation.stop;
}

function compare(solved: Finished[], panels: number, verdict: Dictionary['verdict']): string[] {
	if (solved.length < 2)
		return solved.map(({ name, expanded, length }) => verdict.alone(name, expanded, length ?? 0));
	const least = min(solved, ({ expanded }) => expanded) ?? 0;
	const last = greatest(solved, ({ expanded }) => expanded) as Finished;
	const winners = solved.filter(({ expanded }) => expanded === least);
	const lengths = groups(solved, ({ length }) => length ?? 0);
	const ratio = last.expanded / least;
	const margin =
		ratio >= 1.1 && least > 0 && last.expanded > 20
			? verdict.timesFewer(ratio)
			: verdict.fewer(last.expanded - least);
	const everyone = solved.length === panels;
	return [
		winners.length === solved.length
			? verdict.equal(namesOf(solved), least)
			: verdict.won(namesOf(winners), margin, panels > 2 ? last.name : null),
		lengths.length === 1 && (everyone || solved.length === 2)
			? verdict.sameLength(solved.length, lengths[0][0])
			: verdict.lengths(lengths.map(([length, group]) => [length, namesOf(group)]))
	];
}
