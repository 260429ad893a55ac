import type { Board } from './board.ts';
import type { Build } from './job.ts';
import { MAX_LISTED_CELLS } from './limits.ts';
import { neighbours } from './moves.ts';
import { perGoal } from './per-goal.ts';

const BOARDS_PER_YIELD = 1 << 14;
const BIT_COUNTS = new Uint8Array(1 << MAX_LISTED_CELLS);
for (let bits = 1; bits < BIT_COUNTS.length; bits++)
	BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

/** Every board that can reach a goal, nearest first, with its distance. */
export class Distances {
	readonly count: number;
	/** The index of the first board at each distance, and then `count`. */
	readonly layerStarts = [0];
	private readonly size: number;
	private readonly boards: Uint8Array;
	/** By a board's rank among all arrangements: its distance plus one, or 0 if it has none. */
	private readonly byRank: Uint8Array;

	constructor(readonly goal: Board) {
		const arrangements = goal.cells.reduce((product, _, cell) => product * (cell + 1), 1);
		this.size = goal.cells.length;
		this.count = arrangements / 2;
		this.boards = new Uint8Array(this.count * this.size);
		this.byRank = new Uint8Array(arrangements);
	}

	get farthest() {
		return this.layerStarts.length - 2;
	}

	distanceOf(cells: ArrayLike<number>): number {
		return this.byRank[this.rankOf(cells)] - 1;
	}

	copyBoard(index: number, cells: Uint8Array | number[]) {
		const { size, boards } = this;
		for (let cell = 0; cell < size; cell++) cells[cell] = boards[index * size + cell];
	}

	boardAt(index: number): Board {
		const cells: number[] = [];
		this.copyBoard(index, cells);
		return { rows: this.goal.rows, cols: this.goal.cols, cells };
	}

	/** A breadth-first search from the goal, whose queue becomes the list of boards. */
	*fill(): Build<this> {
		const { goal, size, boards, byRank, layerStarts } = this;
		const around = goal.cells.map((_, cell) => neighbours(goal, cell));
		const cells = Uint8Array.from(goal.cells);
		boards.set(cells);
		byRank[this.rankOf(cells)] = 1;
		let listed = 1;
		const visit = (index: number) => {
			if (index === layerStarts[layerStarts.length - 1]) layerStarts.push(listed);
			this.copyBoard(index, cells);
			let blank = 0;
			while (cells[blank] !== 0) blank++;
			for (const from of around[blank]) {
				cells[blank] = cells[from];
				cells[from] = 0;
				const rank = this.rankOf(cells);
				if (byRank[rank] === 0) {
					byRank[rank] = layerStarts.length;
					for (let cell = 0; cell < size; cell++) boards[listed * size + cell] = cells[cell];
					listed++;
				}
				cells[from] = cells[blank];
			}
		};
		for (let index = 0; index < this.count; index++) {
			visit(index);
			if (index % BOARDS_PER_YIELD === 0) yield index / this.count;
		}
		return this;
	}

	/** A board's place among all arrangements, of which there are twice `count`. */
	rankOf(cells: ArrayLike<number>): number {
		let rank = 0;
		for (let cell = 0, seen = 0; cell < this.size - 1; cell++) {
			const tile = cells[cell];
			rank = rank * (this.size - cell) + tile - BIT_COUNTS[seen & ((1 << tile) - 1)];
			seen |= 1 << tile;
		}
		return rank;
	}
}

export const distancesTo = perGoal((goal) => new Distances(goal).fill());
