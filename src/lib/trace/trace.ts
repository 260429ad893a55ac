import { bisectLeft, bisectRight, bisector } from 'd3';
import { Cost } from '../search/cost.ts';
import { NO_NODE } from '../search/recorder.ts';
import { deepens, type Task } from '../search/task.ts';
import { CUT_OFF, DISCARD, noteColumns, nodeColumns, stepColumns } from './events.ts';
import type { Batch, Iteration } from './events.ts';
import { Log } from './log.ts';

export const STATUSES = ['waiting', 'expanded', 'replaced', 'cut', 'goal'] as const;
export const [WAITING, EXPANDED, REPLACED, CUT, GOAL] = STATUSES.keys();

const byExpanded = bisector((iteration: Iteration) => iteration.expanded);

/** The nodes on screen at a step: those from `root` up to `end`. */
export interface Span {
	root: number;
	end: number;
}

/** Everything a search has reported, from which the state at any step can be read. */
export class Trace {
	private readonly nodeLog;
	private readonly stepLog;
	private readonly noteLog;
	/** The steps that open a new f layer. */
	private readonly layerLog;
	readonly nodes;
	readonly steps;
	readonly notes;
	readonly iterations: Iteration[] = [];
	readonly cost: Cost;
	goal = NO_NODE;
	truncated = false;
	private layer = -Infinity;

	constructor(readonly task: Task) {
		const most = task.maxNodes + 1;
		// Derived here: how and when each node left the frontier; the tree's root and depth by step.
		this.nodeLog = new Log(
			{ ...nodeColumns(), fate: new Uint8Array(), leftAt: new Int32Array() },
			most
		);
		this.stepLog = new Log(
			{ ...stepColumns(), root: new Int32Array(), depth: new Int32Array() },
			most
		);
		this.noteLog = new Log(noteColumns(), most * 4);
		this.layerLog = new Log({ step: new Int32Array() }, most);
		this.nodes = this.nodeLog.columns;
		this.steps = this.stepLog.columns;
		this.notes = this.noteLog.columns;
		this.cost = new Cost(task);
	}

	/** −1 until the start has been reported. */
	get lastStep() {
		return this.stepLog.length - 1;
	}

	/** The nodes of all recorded steps. */
	get nodeCount() {
		return this.steps.nodeEnd[this.lastStep] ?? 0;
	}

	append(batch: Batch) {
		const firstNew = this.stepLog.length;
		this.nodeLog.append(batch.nodes);
		this.noteLog.append(batch.notes);
		this.stepLog.append(batch.steps);
		for (const iteration of batch.iterations) this.iterations.push(iteration);
		for (let step = firstNew; step <= this.lastStep; step++) this.derive(step);
		this.truncated = batch.truncated;
		this.goal = batch.goal;
		if (this.goal !== NO_NODE) this.leave(this.goal, GOAL, this.lastStep);
	}

	spanAt(step: number): Span {
		return { root: this.steps.root[step], end: this.steps.nodeEnd[step] };
	}

	isShown(node: number, step: number) {
		return node >= this.steps.root[step] && node < this.steps.nodeEnd[step];
	}

	statusAt(node: number, step: number): number {
		return this.nodes.leftAt[node] <= step ? this.nodes.fate[node] : WAITING;
	}

	f(node: number) {
		return this.cost.f(this.nodes.g[node], this.nodes.h[node]);
	}

	/** The node a step is about: the one it expands, or at step 0 the start. */
	currentAt(step: number) {
		return Math.max(this.steps.node[step], 0);
	}

	generatedAt(node: number): number {
		return bisectRight(this.steps.nodeEnd, node, 0, this.stepLog.length);
	}

	rootOf(node: number) {
		return this.steps.root[this.generatedAt(node)];
	}

	/** A node's place in the order of generation within its iteration; the start is 0. */
	numberOf(node: number) {
		return node - this.rootOf(node);
	}

	/** Which iteration of a deepening search a step belongs to; 0 for the other searches. */
	iterationAt(step: number): number {
		return Math.max(byExpanded.left(this.iterations, step) - 1, 0);
	}

	/** Beyond the recorded steps only a lower bound is known. */
	generatedBy(step: number): number {
		const recorded = Math.min(step, this.lastStep);
		if (recorded < 0) return 0;
		// Each iteration has its own copy of the start, which is counted once.
		const generated = this.steps.nodeEnd[recorded] - this.iterationAt(recorded);
		return Math.max(generated, this.iterations[this.iterationAt(step)]?.generated ?? 0);
	}

	/** The first step after `step` that opens an f layer or an iteration. */
	nextLayer(step: number): number | undefined {
		if (deepens(this.task.algorithm)) {
			const next = this.iterations[byExpanded.left(this.iterations, step)];
			return next && next.expanded + 1;
		}
		const steps = this.layerLog.columns.step.subarray(0, this.layerLog.length);
		return steps[bisectLeft(steps, step + 1)];
	}

	private derive(step: number) {
		const { nodes, steps, notes } = this;
		const expanded = steps.node[step];
		const fresh = step === 0 || nodes.g[expanded] === 0;
		let depth = fresh ? 0 : steps.depth[step - 1];
		for (let node = step && steps.nodeEnd[step - 1]; node < steps.nodeEnd[step]; node++)
			if (nodes.g[node] > depth) depth = nodes.g[node];
		steps.depth[step] = depth;
		steps.root[step] = fresh ? this.currentAt(step) : steps.root[step - 1];
		if (step > 0) {
			this.leave(expanded, EXPANDED, step);
			// Greedy search makes progress downwards.
			const layer = this.task.algorithm === 'greedy' ? -this.f(expanded) : this.f(expanded);
			if (layer > this.layer) {
				this.layer = layer;
				const row = this.layerLog.extend(1);
				this.layerLog.columns.step[row] = step;
			}
		}
		for (let note = step && steps.noteEnd[step - 1]; note < steps.noteEnd[step]; note++) {
			const kind = notes.kind[note];
			if (kind !== DISCARD) this.leave(notes.node[note], kind === CUT_OFF ? CUT : REPLACED, step);
		}
	}

	private leave(node: number, fate: number, step: number) {
		if (this.nodes.fate[node] !== WAITING) return;
		this.nodes.fate[node] = fate;
		this.nodes.leftAt[node] = step;
	}
}
