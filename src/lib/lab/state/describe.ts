import { STATUSES, EXPANDED } from '../../trace/trace.ts';
import type { Dictionary } from '../../text/index.ts';
import type { Run } from './run.svelte.ts';

/** A node at a step, in the words that the tooltip, the inspector and a screen reader share. */
export function describeNode(
	{ trace, boards, task }: Run,
	node: number,
	step: number,
	text: Dictionary
) {
	const { g, h, leftAt } = trace.nodes;
	const status = trace.statusAt(node, step);
	return {
		name: text.names.node(trace.numberOf(node)),
		board: boards.boardOf(node),
		fate: STATUSES[status],
		moved: trace.nodes.tile[node],
		costs: text.names.costs(g[node], task.heuristic ? h[node] : null, trace.f(node)),
		status:
			status === EXPANDED ? text.tree.expandedAt(leftAt[node]) : text.names.status[STATUSES[status]]
	};
}
