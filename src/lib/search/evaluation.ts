import { factsOf, takes } from './algorithms/index.ts';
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
	/** 1 or 0 each. */
	private readonly tieByG: number;
	private readonly tieByH: number;

	constructor({ algorithm, weight, tieBreak }: Task) {
		const { ranksBy, picks, keeps } = factsOf(algorithm);
		this.gWeight = ranksBy === 'h' ? 0 : 1;
		this.hWeight = { f: weight, g: 0, h: 1 }[ranksBy];
		// The deepest waiting nodes are always siblings, so oldest first visits them in move order.
		this.depthWeight = picks === 'oldest' || keeps === 'layer' ? 1 : picks === 'deepest' ? -1 : 0;
		const rule = takes(algorithm, 'tieBreak') ? tieBreak : null;
		this.tieByG = Number(rule === 'low-g');
		this.tieByH = Number(rule === 'low-h' || keeps === 'layer');
	}

	f(g: number, h: number): number {
		return roundOff(this.gWeight * g + this.hWeight * h);
	}

	/** Of the nodes that wait, one of lowest rank is next. */
	rank(g: number, h: number, depth: number): number {
		return this.depthWeight === 0 ? this.f(g, h) : this.depthWeight * depth;
	}

	/** Of nodes of equal rank, one with the lowest of these is next. */
	tie(g: number, h: number): number {
		return roundOff(this.tieByG * g + this.tieByH * h);
	}
}
