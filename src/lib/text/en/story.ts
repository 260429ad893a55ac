import { NO_NODE } from '../../search/recorder.ts';
import { deepens, type DuplicateRule, type Task } from '../../search/task.ts';
import type { Outcome, StepStory } from '../../trace/step-story.ts';
import type { Trace } from '../../trace/trace.ts';
import { phrase, type Phrase } from '../phrase.ts';
import { names } from './names.ts';
import { counted, number } from './numbers.ts';

/** A deepening search can back up a long way within one step. */
const MOST_OUTCOMES = 10;

const link = (node: number): Phrase => [{ node }];

function why({ reason, node }: StepStory, trace: Trace): string {
	const { algorithm } = trace.task;
	const f = `${algorithm === 'greedy' ? 'h' : algorithm === 'ucs' ? 'g' : 'f'} = ${number(trace.f(node))}`;
	const h = `h = ${number(trace.nodes.h[node])}`;
	const tied = 'tied' in reason ? `${number(reason.tied)} nodes tied for the lowest ${f}` : '';
	const limit = algorithm === 'ids' ? 'depth limit' : 'bound';
	switch (reason.rule) {
		case 'start':
		case 'only':
			return 'because it was the only node waiting';
		case 'longest-waiting':
			return 'because it had waited longest';
		case 'deepest':
			return 'because it was the deepest node waiting, and the first of those in move order';
		case 'lowest-f':
			return `because it alone had the lowest ${f}`;
		case 'low-h':
			return `because ${tied} and it had the lowest ${h} among them`;
		case 'low-h-then-oldest':
			return `because ${tied}, ${number(reason.tiedOnH)} of them for the lowest ${h}, and it was the oldest of those`;
		case 'oldest':
		case 'newest':
			return `because ${tied}${sameH(trace.task) ? `, all with ${h},` : ''} and it was the ${reason.rule}`;
		case 'new-iteration':
			return `to begin an iteration with ${limit} ${number(reason.bound)}`;
		case 'within-bound':
			return `because it was next in depth-first order and ${algorithm === 'ids' ? `at depth ${trace.nodes.g[node]} lies above` : `its ${f} is within`} the ${limit} ${number(reason.bound)}`;
	}
}

const sameH = ({ algorithm, tieBreak }: Task) => algorithm === 'astar' && tieBreak === 'low-h';

function whatBecameOf({ move, fate, child, twin }: Outcome, trace: Trace): Phrase {
	const way = names.move[move];
	if (fate === 'discarded') return phrase`${way} is discarded as a duplicate of ${link(twin)}`;
	const made = phrase`${link(child)} (${names.sum(trace, child)})`;
	return {
		added: phrase`${way} adds ${made}`,
		replaces: phrase`${way} adds ${made}, replacing the costlier ${link(twin)}`,
		reopens: phrase`${way} adds ${made}, a cheaper way to the board of ${link(twin)}`,
		entered: phrase`${way} gives ${made}, which is next`,
		'over-bound': phrase`${way} gives ${made}, over the bound`,
		'at-limit': phrase`${way} gives ${made}, at the depth limit`,
		goal: phrase`${way} gives ${made}, the goal`
	}[fate];
}

function ending({ outcomes, passedOver, goal, endsIteration }: StepStory): Phrase {
	const parts: Phrase = [];
	if (outcomes.length > MOST_OUTCOMES)
		parts.push(`; ${counted(outcomes.length - MOST_OUTCOMES, 'more move')} are tried`);
	if (passedOver > 0)
		parts.push(`; then it tests and drops ${counted(passedOver, 'node')} at the depth limit`);
	if (goal !== NO_NODE && !outcomes.slice(0, MOST_OUTCOMES).some(({ fate }) => fate === 'goal'))
		parts.push(...phrase`; next comes ${link(goal)}, the goal`);
	if (endsIteration) parts.push('; that ends the iteration');
	return parts;
}

export function storySentence(story: StepStory, trace: Trace): Phrase {
	if (story.step === 0) {
		const start = phrase`The search begins with the start, ${link(0)} (${names.sum(trace, 0)})`;
		return story.goal === NO_NODE
			? phrase`${start}${ending(story)}.`
			: phrase`${start}, which is already the goal.`;
	}
	const told = story.outcomes.slice(0, MOST_OUTCOMES).flatMap((outcome, index, outcomes) => {
		const backsUp = outcome.parent !== (outcomes[index - 1]?.parent ?? story.node);
		const where = backsUp ? phrase`back at ${link(outcome.parent)}, ` : '';
		return phrase`${index === 0 ? ': ' : '; '}${where}${whatBecameOf(outcome, trace)}`;
	});
	return phrase`Step ${number(story.step)} expands ${link(story.node)} ${why(story, trace)}${told}${ending(story)}.`;
}

const REPEATS: Record<DuplicateRule, string | null> = {
	cheapest: 'seen before with g no larger',
	first: 'seen before',
	path: 'on its own path',
	parent: 'it undoes the last move',
	none: null
};

/** What a step can do, and so which line of the pseudocode it marks. */
export type Action =
	Outcome['fate'] | 'begin' | 'take' | 'expand' | 'new-iteration' | 'ends-iteration';
type Line = [indent: number, text: string, ...actions: Action[]];

export function pseudocode(task: Task): Line[] {
	const { algorithm, duplicates, moveOrder } = task;
	const early = task.goalTest === 'generation';
	const limited = task.depthLimit !== Infinity;
	const repeats = REPEATS[duplicates];
	const children = `for each child of n, in order ${moveOrder}:`;
	const lines: (Line | false | null)[] = deepens(algorithm)
		? [
				[0, algorithm === 'ids' ? 'limit ← 0' : 'bound ← f(start)', 'begin'],
				[0, 'repeat:'],
				[1, 'visit(start)', 'new-iteration'],
				[
					1,
					algorithm === 'ids' ? 'limit ← limit + 1' : 'bound ← least f that exceeded it',
					'ends-iteration'
				],
				[0, 'visit(n):', 'take'],
				algorithm === 'idastar' && [1, 'if f(n) > bound: return', 'over-bound'],
				!early && [1, 'if n is the goal: stop', 'goal'],
				(algorithm === 'ids' || limited) && [1, 'if n is at the depth limit: return', 'at-limit'],
				[1, children, 'expand'],
				repeats !== null && [2, `if ${repeats}: discard it`, 'discarded'],
				early && [2, 'if it is the goal: stop', 'goal'],
				[2, 'visit(child)', 'entered', 'over-bound', 'at-limit']
			]
		: [
				[0, 'OPEN ← [start]', 'begin'],
				[0, 'while OPEN is not empty:'],
				[
					1,
					`n ← take ${{ bfs: 'the oldest', dfs: 'the deepest', ucs: 'the lowest g', greedy: 'the lowest h', astar: 'the lowest f' }[algorithm]} from OPEN`,
					'take'
				],
				!early && [1, 'if n is the goal: stop', 'goal'],
				limited && [1, 'if n is at the depth limit: skip it', 'at-limit'],
				[1, 'add n to CLOSED', 'expand'],
				[1, children, 'expand'],
				repeats !== null && [2, `if ${repeats}: discard it`, 'discarded'],
				duplicates === 'cheapest' && [2, 'drop a costlier copy from OPEN', 'replaces'],
				early && [2, 'if it is the goal: stop', 'goal'],
				[2, 'add it to OPEN', 'added', 'replaces', 'reopens']
			];
	return lines.filter((line) => !!line);
}
