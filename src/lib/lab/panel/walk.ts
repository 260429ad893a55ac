import { relativeOf, type Relative } from '../../trace/relatives.ts';
import type { KeyActions } from '../keys.ts';
import { describeNode } from '../state/describe.ts';
import type { Lab } from '../state/lab.svelte.ts';
import type { Run } from '../state/run.svelte.ts';

/** The keys that walk a tree. Until a node is selected, left and right stay with the timeline. */
export function walkingKeys(lab: Lab, run: Run, selected: number): KeyActions {
	const { text, inspection } = lab;
	const { trace } = run;
	const step = lab.drawnStep(run);
	if (step < 0) return {};

	function goTo(node: number) {
		inspection.select(run, node);
		const { name, board, costs, status } = describeNode(run, node, step, text);
		const move =
			trace.nodes.g[node] === 0 ? text.explain.node.start : text.names.move[trace.nodes.move[node]];
		lab.announcement = `${[name, move, ...costs, status].join(', ')}. ${text.setup.spoken(board)}.`;
	}

	if (!trace.isShown(selected, step))
		return {
			ArrowDown: () => goTo(trace.spanAt(step).root),
			ArrowUp: () => goTo(trace.currentAt(step))
		};

	const towards = (relative: Relative) => () => {
		const node = relativeOf(trace, selected, step, relative);
		if (node === undefined) lab.announcement = text.tree.noRelative[relative];
		else goTo(node);
	};
	return {
		ArrowUp: towards('parent'),
		ArrowDown: towards('child'),
		ArrowLeft: towards('previous'),
		ArrowRight: towards('next'),
		Enter: () => inspection.showInspector(),
		Escape: () => inspection.deselect()
	};
}
