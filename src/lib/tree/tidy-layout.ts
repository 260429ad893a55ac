import { hierarchy, tree } from 'd3';
import { MOVE_LETTERS } from '../puzzle/moves.ts';
import { NO_NODE } from '../search/recorder.ts';
import { DISCARD } from '../trace/events.ts';
import type { Trace } from '../trace/trace.ts';
import type { Layout } from './layout.ts';

interface Branch {
	/** NO_NODE for a ghost. */
	node: number;
	move: number;
	children: Branch[];
}

/** Reingold and Tilford's compact layout, for small trees. */
export function tidyLayout(trace: Trace, step: number, withGhosts: boolean): Layout {
	const { root, end } = trace.spanAt(step);
	const { parent, move } = trace.nodes;
	const branches: Branch[] = [];
	for (let node = root; node < end; node++) {
		branches.push({ node, move: move[node], children: [] });
		if (node > root) branches[parent[node] - root].children.push(branches[node - root]);
	}
	if (withGhosts) addGhosts(trace, step, branches);
	const placed = tree<Branch>()
		.nodeSize([1, 1])
		.separation((a, b) => (a.parent === b.parent ? 1 : 1.15))(hierarchy(branches[0]));
	const layout: Layout = {
		root,
		end,
		x: new Float64Array(end - root),
		left: 0,
		right: 0,
		ghosts: []
	};
	placed.eachBefore(({ x, data, parent }) => {
		layout.left = Math.min(layout.left, x);
		layout.right = Math.max(layout.right, x);
		if (data.node !== NO_NODE) layout.x[data.node - root] = x;
		else if (parent)
			layout.ghosts.push({ parent: parent.data.node, move: data.move, offset: x - parent.x });
	});
	return layout;
}

function addGhosts(trace: Trace, step: number, branches: Branch[]) {
	const { notes, steps, task } = trace;
	const root = branches[0].node;
	const rootStep = trace.generatedAt(root);
	for (let note = rootStep && steps.noteEnd[rootStep - 1]; note < steps.noteEnd[step]; note++) {
		if (notes.kind[note] !== DISCARD) continue;
		const ghost = { node: NO_NODE, move: notes.move[note], children: [] };
		branches[notes.node[note] - root].children.push(ghost);
	}
	const turn = ({ move }: Branch) => task.moveOrder.indexOf(MOVE_LETTERS[move]);
	for (const { children } of branches) children.sort((a, b) => turn(a) - turn(b));
}
