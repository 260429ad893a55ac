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
		const { depth, move, side } = trace.nodes;
		const origin = depth[node] === 0 ? text.tree.roots[side[node]] : text.names.move[move[node]];
		const values = lab.plan?.values === 'hidden' ? [] : costs;
		lab.announcement = `${[name, origin, ...values, status].join(', ')}. ${text.setup.spoken(board)}.`;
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
		Enter() {
			lab.map.picked({ run, node: selected });
			inspection.showInspector();
		},
		Escape: () => inspection.deselect()
	};
}

const PAN_STEP = 80;

export function cameraKeys({ map }: Lab, run: Run, shifted: boolean): KeyActions {
	const { zoomIn, zoomOut, fit, follow } = map.camera(run);
	const pan = (across: number, down: number) => () =>
		map.groupOf(run)?.pan(run, [across * PAN_STEP, down * PAN_STEP]);
	return {
		...(shifted && {
			ArrowLeft: pan(1, 0),
			ArrowRight: pan(-1, 0),
			ArrowUp: pan(0, 1),
			ArrowDown: pan(0, -1)
		}),
		'+': zoomIn,
		'=': zoomIn,
		'-': zoomOut,
		'0': fit,
		f: follow
	};
}
