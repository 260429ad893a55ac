import { transfer } from 'comlink';
import type { ExperimentPlan } from '../settings/experiment.ts';
import { audit, findMisled } from '../study/audit.ts';
import { matchesAmong, usualCounts } from '../study/check/count.ts';
import { checkOrder } from '../study/check/order.ts';
import { checkSolution } from '../study/check/solution.ts';
import { Trials } from '../study/experiment/trials.ts';
import { answer } from './answers.ts';

const answering =
	<Given extends unknown[], Value>(work: (...given: Given) => Value) =>
	(...given: Given) =>
		answer(() => work(...given));

let trials: Trials | undefined;

/** What a worker of the pool does, in a browser or in Node. */
export const studyApi = {
	begin: (plan: ExperimentPlan) => void (trials = new Trials(plan)),
	runTrials: answering((from: number, to: number) => {
		const rows = (trials as Trials).run(from, to);
		return transfer(rows, [rows.buffer]);
	}),
	audit: answering(audit),
	findMisled: answering(findMisled),
	checkSolution: answering(checkSolution),
	checkOrder: answering(checkOrder),
	matchesAmong: answering(matchesAmong),
	usualCounts: answering(usualCounts)
};

export type StudyApi = typeof studyApi;
