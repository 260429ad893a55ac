import { blankOf, type Board } from '../../puzzle/board.ts';
import { movesOf, NO_MOVE, OFF_BOARD } from '../../puzzle/moves.ts';
import { NO_NODE } from '../../search/recorder.ts';
import { UNSOLVABLE } from '../../search/search.ts';
import type { Task } from '../../search/task.ts';
import { BatchWriter } from '../../trace/batch-writer.ts';
import type { Batch } from '../../trace/events.ts';
import { graphFor } from './graph.ts';

export interface Replay {
	task: Task;
	batches: Batch[];
	/** The node of the board that was taken out of turn, if it was ever generated. */
	faultNode: number | undefined;
}

/** Each is quick for a page to take in. */
const STEPS_PER_BATCH = 2000;

/**
 * What a panel plays for a search that expands these boards and no more. The tree holds each board
 * once, by the cheapest path known to it, so copies that the program expanded again are left out.
 */
export function replay(task: Task, expanded: Board[], fault?: Board): Replay {
	const graph = graphFor(task.goal);
	const h = graph.estimator(task.heuristic, task.goal);
	const writer = new BatchWriter(task.maxNodes);
	const reached = new Map<number, { node: number; g: number; waits: boolean }>();
	const batches: Batch[] = [];
	let [steps, generated, waiting, maxFrontier, maxDepth] = [0, 0, 0, 0, 0];
	function add(board: number, parent: number, move: number, tile: number, g: number) {
		writer.node(parent, move, tile, g, h(board));
		reached.set(board, { node: generated++, g, waits: true });
		[maxFrontier, maxDepth] = [Math.max(maxFrontier, ++waiting), Math.max(maxDepth, g)];
	}

	add(graph.idOf(task.start.cells), NO_NODE, NO_MOVE, 0, 0);
	for (const board of expanded) {
		const id = graph.idOf(board.cells);
		const parent = reached.get(id);
		if (!parent?.waits) continue;
		writer.expansion(parent.node, waiting--);
		parent.waits = false;
		for (const move of movesOf(task.moveOrder)) {
			const child = graph.after(id, move);
			if (child === OFF_BOARD) continue;
			const twin = reached.get(child);
			if (twin && !(twin.waits && twin.g > parent.g + 1)) {
				writer.discard(parent.node, move, twin.node);
				continue;
			}
			if (twin) waiting--;
			add(child, parent.node, move, graph.cellsOf(child)[blankOf(board)], parent.g + 1);
			if (twin) writer.supersede(twin.node, generated - 1);
		}
		if (++steps % STEPS_PER_BATCH === 0)
			batches.push(writer.drain({ expanded: steps, generated, ms: 0, result: null }));
	}
	writer.end(NO_NODE, waiting);
	const counts = { expanded: steps, generated, ms: 0 };
	batches.push(
		writer.drain({
			...counts,
			result: { ...UNSOLVABLE, ...counts, maxFrontier, maxDepth, status: 'limit' }
		})
	);
	return {
		task,
		batches: batches.map((batch) => ({ ...batch, given: steps })),
		faultNode: fault && reached.get(graph.idOf(fault.cells))?.node
	};
}
