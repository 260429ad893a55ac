import { NO_NODE, type Detour, type Recorder } from '../search/recorder.ts';
import { CUT_OFF, DISCARD, DROP, RESTART, SIDEWAYS, SKIP, SUPERSEDE, WANDER } from './events.ts';
import { nodeColumns, noteColumns, stepColumns, type Batch, type Iteration } from './events.ts';
import { Log } from './log.ts';

const DETOURS = { sideways: SIDEWAYS, restart: RESTART, wander: WANDER };

/** Gathers a search's events into batches, until it has taken `maxNodes` nodes. */
export class BatchWriter implements Recorder {
	full = false;
	private readonly nodes = new Log(nodeColumns());
	private readonly steps = new Log(stepColumns());
	private readonly notes = new Log(noteColumns());
	private readonly iterations: Iteration[] = [];
	private readonly ending = { goal: NO_NODE, met: NO_NODE, stuck: NO_NODE };
	private nodeCount = 0;
	private noteCount = 0;
	/** The node of the step whose row is not written yet; null between iterations. */
	private expanding: number | null = NO_NODE;

	constructor(private readonly maxNodes: number) {}

	/** All that has happened since the last batch. */
	drain(progress: Pick<Batch, 'expanded' | 'generated' | 'ms' | 'result'>): Batch {
		return {
			nodes: this.nodes.drain(),
			steps: this.steps.drain(),
			notes: this.notes.drain(),
			iterations: this.iterations.splice(0),
			truncated: this.full,
			...this.ending,
			...progress
		};
	}

	iteration(bound: number, expanded: number, generated: number) {
		if (this.nodeCount > 0) this.closeStep(0);
		this.iterations.push({ bound, expanded, generated });
	}

	node(parent: number, move: number, tile: number, g: number, h: number) {
		if (this.nodeCount === this.maxNodes) this.full = true;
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

	skip(node: number, twin: number) {
		this.note(SKIP, node, twin, 0);
	}

	drop(node: number) {
		this.note(DROP, node, NO_NODE, 0);
	}

	detour(child: number, kind: Detour) {
		this.note(DETOURS[kind], child, NO_NODE, 0);
	}

	meet(twin: number) {
		this.ending.met = twin;
	}

	stuck(node: number) {
		this.ending.stuck = node;
	}

	end(goal: number, frontier: number) {
		this.closeStep(frontier);
		if (!this.full) this.ending.goal = goal;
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
