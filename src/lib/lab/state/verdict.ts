import { greatest, groups, max, min } from 'd3';
import type { Result } from '../../search/search.ts';
import type { Task } from '../../search/task.ts';
import type { Dictionary } from '../../text/index.ts';
import type { Run } from './run.svelte.ts';

/** Null while a search goes on. */
type Ending = Result | 'stopped' | 'failed' | null;

export interface Standing {
	name: string;
	ending: Ending;
}

/** How a run stands at a step. Only a failure is news at every step. */
export function endingAt(run: Run, step: number): Ending {
	if (run.failure === 'stopped') return step >= run.available ? 'stopped' : null;
	return run.failure ? 'failed' : run.resultAt(step);
}

/** Such as "14 moves, guaranteed shortest". Null without a solution. */
export function describeSolution(result: Result | null, task: Task, text: Dictionary) {
	if (result?.status !== 'solved') return null;
	const costed = task.cost !== 'unit';
	return [
		text.panel.length(result.length ?? 0),
		...(costed ? [text.panel.cost(result.cost ?? 0)] : []),
		text.panel.guarantee(result.optimal, costed)
	].join(text.punctuation.comma);
}

type Finished = Result & { name: string };
const namesOf = (panels: { name: string }[]) => panels.map(({ name }) => name);

/** One sentence on the race so far. */
export function verdictOf(standings: Standing[], { verdict, punctuation }: Dictionary): string {
	const finished = standings.flatMap(({ name, ending }) =>
		ending && typeof ending === 'object' ? [{ ...ending, name }] : []
	);
	const solved = finished.filter(({ status }) => status === 'solved');
	const running = standings.filter(({ ending }) => ending === null);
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
	const stopped = groups(standings, ({ ending }) => whyStopped(ending));
	const costed = solved.some(({ cost, length }) => cost !== length);
	const costs = groups(solved, ({ cost }) => cost ?? 0);
	const clauses = [
		...compare(solved, standings.length, verdict),
		...(costed ? [verdict.costs(costs.map(([cost, group]) => [cost, namesOf(group)]))] : []),
		...stopped.flatMap(([why, panels]) => (why ? verdict.stopped(namesOf(panels), why) : []))
	];
	return clauses.join(punctuation.semicolon) + punctuation.stop;
}

function whyStopped(ending: Ending) {
	if (ending === null || typeof ending === 'string') return ending;
	if (ending.status === 'solved') return null;
	return ending.status === 'limit' ? ending.limit : ending.status;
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
