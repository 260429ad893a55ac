import type { Heuristic } from '../heuristics/heuristic.ts';
import { createSearch } from '../search/index.ts';
import { NO_NODE, type Recorder } from '../search/recorder.ts';
import { UNSOLVABLE, type Search } from '../search/search.ts';
import type { Task } from '../search/task.ts';
import { CUT_OFF, DISCARD, noteColumns, nodeColumns, stepColumns, SUPERSEDE } from './events.ts';
import type { Batch, Iteration } from './events.ts';
import { Log } from './log.ts';

/** Runs a search and gathers its events into batches. */
export class Recording implements Recorder {
	full = false;
	private readonly nodes = new Log(nodeColumns());
	private readonly steps = new Log(stepColumns());
	private readonly notes = new Log(noteColumns());
	private iterations: Iteration[] = [];
	private nodeCount = 0;
	private noteCount = 0;
	/** The node of the step whose row is not written yet; null between iterations. */
	private expanding: number | null = NO_NODE;
	private goal = NO_NODE;
	private readonly search: Search | null;

	constructor(
		private readonly task: Task,
		heuristic?: Heuristic
	) {
		this.search = createSearch(task, this, heuristic);
	}

	advance(ms: number, expansions?: number): Batch {
		const result = this.search ? this.search.advance(ms, expansions) : UNSOLVABLE;
		return {
			nodes: this.nodes.drain(),
			steps: this.steps.drain(),
			notes: this.notes.drain(),
			iterations: this.iterations.splice(0),
			goal: this.goal,
			truncated: this.full,
			expanded: this.search?.expanded ?? 0,
			generated: this.search?.generated ?? 0,
			ms: this.search?.ms ?? 0,
			result
		};
	}

	iteration(bound: number, expanded: number, generated: number) {
		if (this.nodeCount > 0) this.closeStep(0);
		this.iterations.push({ bound, expanded, generated });
	}

	node(parent: number, move: number, tile: number, g: number, h: number) {
		if (this.nodeCount === this.task.maxNodes) this.full = true;
		if (this.full) return;
		const row = this.nodes.extend(1);
		const { columns } = this.nodes;
		columns.parent[row] = parent;
		columns.move[row] = move;
		columns.tile[row] = tile;
		columns.g[row] = g;
		columns.h[row] = h;
		this.nodeCount++;
	}

	expansion(node: number, frontier: number) {
		this.closeStep(frontier);
		this.expanding = node;
	}

	discard(parent: number, move: number, twin: number) {
		this.note(DISCARD, parent, twin, move);
	}

	supersede(node: number, cheaper: number) {
		this.note(SUPERSEDE, node, cheaper, 0);
	}

	cut(node: number) {
		this.note(CUT_OFF, node, NO_NODE, 0);
	}

	end(goal: number, frontier: number) {
		this.closeStep(frontier);
		if (!this.full) this.goal = goal;
	}

	private note(kind: number, node: number, other: number, move: number) {
		if (this.full) return;
		const row = this.notes.extend(1);
		const { columns } = this.notes;
		columns.kind[row] = kind;
		columns.node[row] = node;
		columns.other[row] = other;
		columns.move[row] = move;
		this.noteCount++;
	}

	private closeStep(frontier: number) {
		if (this.expanding === null || this.full) return;
		const row = this.steps.extend(1);
		const { columns } = this.steps;
		columns.node[row] = this.expanding;
		columns.nodeEnd[row] = this.nodeCount;
		columns.noteEnd[row] = this.noteCount;
		columns.frontier[row] = frontier;
		this.expanding = null;
	}
}
