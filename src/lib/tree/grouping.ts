import { sameBoard } from '../puzzle/board.ts';
import type { LabPlan } from '../settings/page.ts';
import type { Trace } from '../trace/trace.ts';

export type LayoutName = LabPlan['layout'];

/** A tree is crushed beside one over this many times as deep, unless that has few rows anyway. */
const COMPARABLE = 3;
const FEW_ROWS = 30;

const crushes = (deep: number, shallow: number, fewRows: number) =>
	deep > Math.max(shallow * COMPARABLE, fewRows);

/**
 * Which traces share a map, as lists of their indices. `auto` goes by all that is recorded, so that
 * playing never changes its mind.
 */
export function groupsOf(traces: Trace[], layout: LayoutName): number[][] {
	const depthOf = ({ steps, lastStep }: Trace) => steps.depth[lastStep] ?? 0;
	const shares = (shallow: Trace, deep: Trace) => {
		if (layout === 'separate' || !sameBoard(shallow.task.start, deep.task.start)) return false;
		const twoRooted = [shallow, deep].filter((trace) => trace.facts.loop === 'bidirectional');
		if (twoRooted.length === 2) return sameBoard(shallow.task.goal, deep.task.goal);
		// The tree from the goal would be a sliver under a whole tree from the start.
		return (
			layout !== 'auto' || !(twoRooted.length || crushes(depthOf(deep), depthOf(shallow), FEW_ROWS))
		);
	};
	const groups: number[][] = [];
	for (const index of [...traces.keys()].sort((a, b) => depthOf(traces[a]) - depthOf(traces[b]))) {
		const group = groups.find((others) =>
			others.every((other) => shares(traces[other], traces[index]))
		);
		if (group) group.push(index);
		else groups.push([index]);
	}
	return groups.map((group) => group.sort((a, b) => a - b));
}

/** How deep each separate tree's axis runs: rows line up unless that would crush a tree. */
export const sharedDepths = (depths: number[]) =>
	depths.map((depth) => Math.max(...depths.filter((other) => !crushes(other, depth, 6))));
