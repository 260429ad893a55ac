import { factsOf } from './algorithms/index.ts';
import type { Task } from './task.ts';

export const ROUNDING = 1e-9;

/** Makes values equal that differ only by floating-point rounding. */
export const roundOff = (value: number) =>
	value === Math.floor(value) ? value : Math.round(value * 1e9) / 1e9;

/** An algorithm's evaluation function: g + weight·h, h alone, or g alone. */
export class Evaluation {
	readonly gWeight: number;
	readonly hWeight: number;
	/** 1 or −1 for an algorithm that goes by depth, whatever the moves cost. */
	private readonly depthWeight: number;

	constructor({ algorithm, weight }: Task) {
		const { ranksBy, picks } = factsOf(algorithm);
		this.gWeight = ranksBy === 'h' ? 0 : 1;
		this.hWeight = { f: weight, g: 0, h: 1 }[ranksBy];
		this.depthWeight = picks === 'oldest' ? 1 : picks === 'deepest' ? -1 : 0;
	}

	f(g: number, h: number): number {
		return roundOff(this.gWeight * g + this.hWeight * h);
	}

	/** Of the nodes that wait, one of lowest rank is next. */
	rank(g: number, h: number, depth: number): number {
		return this.depthWeight === 0 ? this.f(g, h) : this.depthWeight * depth;
	}
}
