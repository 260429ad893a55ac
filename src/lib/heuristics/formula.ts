import { formatBoard, swapCells, type Board } from '../puzzle/board.ts';
import { grown } from '../puzzle/grown.ts';
import { InputError } from '../puzzle/input-error.ts';
import { isEstimate, type Compute } from './expression.ts';
import type { Heuristic } from './heuristic.ts';
import type { FormulaProblem } from './read-formula.ts';

/** Arithmetic over other heuristics, each of which is updated move by move. */
export class Formula implements Heuristic {
	readonly hDeltas = null;
	/** The parts' values for each board on the path. */
	private values: Float64Array;

	constructor(
		private readonly formula: string,
		private readonly goal: Board,
		private readonly parts: Heuristic[],
		private readonly compute: Compute
	) {
		this.values = new Float64Array(64 * parts.length);
	}

	evaluate(cells: ArrayLike<number>): number {
		this.parts.forEach((part, index) => (this.values[index] = part.evaluate(cells)));
		const h = this.compute(this.values, 0);
		return isEstimate(h) ? Math.max(h, 0) : this.refuse(h, cells);
	}

	beginAt(cells: Uint8Array) {
		this.evaluate(cells);
		for (const part of this.parts) part.beginAt?.(cells);
	}

	afterMove(_h: number, depth: number, tile: number, from: number, to: number, cells: Uint8Array) {
		const { parts } = this;
		const parent = depth * parts.length;
		const child = parent + parts.length;
		if (child === this.values.length && child > 0) this.values = grown(this.values, child * 2);
		const { values } = this;
		for (let index = 0; index < parts.length; index++)
			values[child + index] = parts[index].afterMove(
				values[parent + index],
				depth,
				tile,
				from,
				to,
				cells
			);
		const h = this.compute(values, child);
		return isEstimate(h) ? Math.max(h, 0) : this.refuse(h, cells, from, to);
	}

	private refuse(value: number, cells: ArrayLike<number>, from = 0, to = 0): never {
		const board = formatBoard(swapCells({ ...this.goal, cells: Array.from(cells) }, from, to));
		throw new InputError<FormulaProblem>({
			code: 'formula-value',
			formula: this.formula,
			value,
			board
		});
	}
}
