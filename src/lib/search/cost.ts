import { addsGAndH, type Task } from './task.ts';

export const ROUNDING = 1e-9;

/** Makes values equal that differ only by floating-point rounding. */
export const roundOff = (value: number) =>
	value === Math.floor(value) ? value : Math.round(value * 1e9) / 1e9;

/** An algorithm's evaluation function: g + weight·h, h alone, or g alone. */
export class Cost {
	readonly gWeight: number;
	readonly hWeight: number;

	constructor({ algorithm, weight }: Task) {
		this.gWeight = algorithm === 'greedy' ? 0 : 1;
		this.hWeight = addsGAndH(algorithm) ? weight : 1 - this.gWeight;
	}

	f(g: number, h: number): number {
		return roundOff(this.gWeight * g + this.hWeight * h);
	}
}
