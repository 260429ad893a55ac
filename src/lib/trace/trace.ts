import { bisectLeft, bisectRight, bisector } from 'd3';
import { factsOf, type AlgorithmFacts } from '../search/algorithms/index.ts';
import { Evaluation } from '../search/evaluation.ts';
import { NO_NODE } from '../search/recorder.ts';
import type { Task } from '../search/task.ts';
import { CUT_OFF, DROP, noteColumns, nodeColumns, SKIP, stepColumns, SUPERSEDE } from './events.ts';
import type { Batch, Iteration } from './events.ts';
import { Log } from './log.ts';

export const STATUSES = [
	'waiting',
	'expanded',
	'replaced',
	'cut',
	'goal',
	'dropped',
	'skipped'
] as const;
export const [WAITING, EXPANDED, REPLACED, CUT, GOAL, DROPPED, SKIPPED] = STATUSES.keys();

/** Whether a node's tree grows from the start or from the goal. */
export const FORWARD = 0;
export const BACKWARD = 1;

/** What each kind of note makes of its node. */
const FATE_BY_NOTE = Object.assign(new Uint8Array(256).fill(WAITING), {
	[SUPERSEDE]: REPLACED,
	[CUT_OFF]: CUT,
	[SKIP]: SKIPPED,
	[DROP]: DROPPED
});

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
	readonly facts: AlgorithmFacts;
	readonly evaluation: Evaluation;
	goal = NO_NODE;
	/** Where two trees meet: the node of the other one that holds the board of `goal`. */
	met = NO_NODE;
	/** The node from which the search could not go on. */
	stuck = NO_NODE;
	/** How many of the first steps were dictated, and not chosen by the search. */
	given = 0;
	truncated = false;
	private layer = -Infinity;
	private readonly iterates: boolean;
	private readonly twoSided: boolean;

	constructor(readonly task: Task) {
		const most = task.maxNodes + 1;
		// Derived here: where each node is, and how and when it left the frontier; by step, the
		// tree's root and depth.
		this.nodeLog = new Log(
			{
				...nodeColumns(),
				depth: new Int32Array(),
				side: new Uint8Array(),
				fate: new Uint8Array(),
				leftAt: new Int32Array()
			},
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
		this.facts = factsOf(task.algorithm);
		this.evaluation = new Evaluation(task);
		this.iterates = this.facts.keeps === 'path';
		this.twoSided = this.facts.loop === 'bidirectional';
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
		const firstNode = this.nodeLog.length;
		this.nodeLog.append(batch.nodes);
		this.placeNodes(firstNode);
		this.noteLog.append(batch.notes);
		this.stepLog.append(batch.steps);
		for (const iteration of batch.iterations) this.iterations.push(iteration);
		for (let step = firstNew; step <= this.lastStep; step++) this.derive(step);
		this.truncated = batch.truncated;
		this.goal = batch.goal;
		this.met = batch.met;
		this.stuck = batch.stuck;
		this.given = batch.given ?? 0;
		for (const end of [this.goal, this.met])
			if (end !== NO_NODE) this.leave(end, GOAL, this.lastStep);
	}

	/** The start's node at a step, and the goal's if a tree grows from there too. */
	roots(step: number): number[] {
		return this.twoSided && this.nodeCount > 1 ? [0, 1] : [this.steps.root[step]];
	}

	/** The board at the root of a node's tree. */
	originOf(node: number) {
		return this.nodes.side[node] === BACKWARD ? this.task.goal : this.task.start;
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
		return this.evaluation.f(this.nodes.g[node], this.nodes.h[node]);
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

	/** That iteration, and whether the step is its first or its last. Null for the other searches. */
	iterationOf(step: number) {
		if (this.iterations.length === 0) return null;
		const index = this.iterationAt(step);
		const { bound, expanded } = this.iterations[index];
		return {
			index,
			bound,
			begins: step === expanded + 1,
			ends: this.iterationAt(step + 1) > index
		};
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
		if (this.iterates) {
			const next = this.iterations[byExpanded.left(this.iterations, step)];
			return next && next.expanded + 1;
		}
		const steps = this.layerLog.columns.step.subarray(0, this.layerLog.length);
		return steps[bisectLeft(steps, step + 1)];
	}

	private placeNodes(from: number) {
		const { parent, depth, side } = this.nodes;
		for (let node = from; node < this.nodeLog.length; node++) {
			const above = parent[node];
			if (above !== NO_NODE) {
				depth[node] = depth[above] + 1;
				side[node] = side[above];
			} else if (node > 0 && this.twoSided) side[node] = BACKWARD;
		}
	}

	private derive(step: number) {
		const { nodes, steps, notes } = this;
		const expanded = steps.node[step];
		const fresh = step === 0 || (this.iterates && nodes.depth[expanded] === 0);
		let depth = fresh ? 0 : steps.depth[step - 1];
		for (let node = step && steps.nodeEnd[step - 1]; node < steps.nodeEnd[step]; node++)
			if (nodes.depth[node] > depth) depth = nodes.depth[node];
		steps.depth[step] = depth;
		steps.root[step] = fresh ? this.currentAt(step) : steps.root[step - 1];
		if (step > 0) {
			this.leave(expanded, EXPANDED, step);
			const layer = this.layerOf(expanded);
			if (layer > this.layer) {
				this.layer = layer;
				const row = this.layerLog.extend(1);
				this.layerLog.columns.step[row] = step;
			}
		}
		for (let note = step && steps.noteEnd[step - 1]; note < steps.noteEnd[step]; note++) {
			const fate = FATE_BY_NOTE[notes.kind[note]];
			if (fate !== WAITING) this.leave(notes.node[note], fate, step);
		}
	}

	/** Rises as the search makes progress, which by h alone is downwards. */
	private layerOf(node: number) {
		const { keeps, picks, ranksBy } = this.facts;
		const { depth, side } = this.nodes;
		if (keeps === 'layer' || picks === 'oldest') return depth[node] * 2 + side[node];
		return ranksBy === 'h' ? -this.f(node) : this.f(node);
	}

	private leave(node: number, fate: number, step: number) {
		if (this.nodes.fate[node] !== WAITING) return;
		this.nodes.fate[node] = fate;
		this.nodes.leftAt[node] = step;
	}
}
