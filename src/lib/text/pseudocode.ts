import { factsOf } from '../search/algorithms/index.ts';
import type { Task } from '../search/task.ts';
import { DUPLICATE_TESTS, programOf, type LineName } from '../trace/program.ts';
import type { code as english } from './en/code.ts';
import type { Translation } from './index.ts';

export function pseudocode(task: Task, code: Translation<typeof english>) {
	const { picks, ranksBy } = factsOf(task.algorithm);
	const { discards } = DUPLICATE_TESTS[task.duplicates];
	const bounded = picks === 'within-bound' ? 'f' : 'depth';
	const byAge = picks === 'oldest' ? code.takeOldest : code.takeDeepest;
	const formula = `g + ${task.weight === 1 ? '' : `${task.weight}·`}h`;
	const words: Record<LineName, string> = {
		open: code.open,
		'while-open': code.whileOpen,
		take: picks === 'lowest' ? code.takeLowest(ranksBy) : byAge,
		test: code.ifGoal,
		'skip-closed': code.skipClosed,
		'skip-limit': code.skipAtLimit,
		close: code.close,
		children: code.forEachChild(task.moveOrder),
		discard: discards ? code.discard[discards] : '',
		evaluate: code.evaluate(ranksBy === 'f' ? formula : null),
		replace: code.dropCostlier,
		'test-child': code.ifChildIsGoal,
		add: code.add,
		'first-bound': code.firstBound[bounded],
		repeat: code.repeat,
		'visit-start': code.visitStart,
		'next-bound': code.nextBound[bounded],
		visit: code.visit,
		'over-bound': code.ifOverBound,
		'return-at-limit': code.returnAtLimit,
		'visit-child': code.visitChild,
		'two-layers': code.twoLayers,
		'in-turns': code.inTurns,
		'each-in-layer': code.forEachInLayer,
		meet: code.ifMet,
		'add-to-layer': code.addToLayer,
		layer: code.layer,
		'while-layer': code.whileLayer,
		narrow: code.narrow(task.beamWidth),
		stuck: code.stuck,
		node: code.node,
		'until-goal': code.untilGoal,
		first: code.first,
		steepest: code.steepest,
		sideways: code.sideways(task.sideways),
		restart: code.restart(task.restarts),
		'else-stuck': code.elseStuck,
		cool: code.cool,
		cooled: code.cooled,
		'random-child': code.randomChild,
		'no-worse': code.ifNoWorse,
		risk: code.risk
	};
	return programOf(task).map((line) => ({ ...line, text: words[line.name] }));
}
