import { NO_NODE } from '../search/recorder.ts';
import { deepens, type Task } from '../search/task.ts';
import type { Outcome } from '../trace/step-facts.ts';
import type { StepStory } from '../trace/step-story.ts';
import type { Dictionary } from './index.ts';

/** What a step can do, and so which line of the pseudocode it marks. */
type Action = Outcome['fate'] | 'begin' | 'take' | 'expand' | 'new-iteration' | 'ends-iteration';
type Line = [indent: number, text: string, ...actions: Action[]];

const KEPT: Action[] = ['added', 'replaces', 'reopens', 'entered', 'over-bound', 'goal'];

export function actionsOf({ step, reason, outcomes, goal, passedOver, iteration }: StepStory) {
	const actions: (Action | false)[] = [
		...(step === 0 ? (['begin'] as const) : (['take', 'expand'] as const)),
		...outcomes.map(({ fate }) => fate),
		reason.rule === 'new-iteration' && 'new-iteration',
		goal !== NO_NODE && 'goal',
		passedOver > 0 && 'at-limit',
		!!iteration?.ends && 'ends-iteration'
	];
	return actions;
}

export function pseudocode(task: Task, { code }: Dictionary): Line[] {
	const { algorithm, duplicates, moveOrder } = task;
	const early = task.goalTest === 'generation';
	const limited = task.depthLimit !== Infinity;
	const testsNode: Line | false = !early && [1, code.ifGoal, 'take', 'goal'];
	const children: Line = [1, code.forEachChild(moveOrder), 'expand'];
	const discards: Line | false = duplicates !== 'none' && [
		2,
		code.discard[duplicates],
		'discarded'
	];
	const testsChild: Line | false = early && [2, code.ifChildIsGoal, ...KEPT];
	const lines: (Line | false)[] = deepens(algorithm)
		? [
				[0, code.firstBound[algorithm], 'begin'],
				[0, code.repeat],
				[1, code.visitStart, 'new-iteration'],
				[1, code.nextBound[algorithm], 'ends-iteration'],
				[0, code.visit, 'take'],
				algorithm === 'idastar' && [1, code.ifOverBound, 'over-bound'],
				testsNode,
				(algorithm === 'ids' || limited) && [1, code.returnAtLimit, 'at-limit'],
				children,
				discards,
				testsChild,
				[
					2,
					code.visitChild,
					'entered',
					'over-bound',
					'at-limit',
					...(early ? [] : (['goal'] as const))
				]
			]
		: [
				[0, code.open, 'begin'],
				[0, code.whileOpen],
				[1, code.take[algorithm], 'take'],
				testsNode,
				limited && [1, code.skipAtLimit, 'at-limit'],
				[1, code.close, 'expand'],
				children,
				discards,
				duplicates === 'cheapest' && [2, code.dropCostlier, 'replaces'],
				testsChild,
				[2, code.add, 'added', 'replaces', 'reopens']
			];
	return lines.filter((line) => line !== false);
}
