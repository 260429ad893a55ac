import type { Board } from '../puzzle/board.ts';

/** The tiles are split into groups in two ways: by rows and by columns, or as they are and in a mirror. */
export const VIEWS = 2;

export interface TileGroup {
	view: number;
	tiles: number[];
	/** The group's key, its place in the table, is this plus a part for each of its tiles. */
	firstKey: number;
	keyPart(tile: number, cell: number): number;
}

/** A value that a table gives group by group, so that a move changes one look-up in each view. */
export class TileGroups {
	/** At `tile * VIEWS + view`. The blank adds nothing to any key. */
	private readonly memberships: Uint8Array;
	/** At `(tile * cells + cell) * VIEWS + view`. */
	private readonly keyParts: Int32Array;
	/** Each group's key and each view's sum, for the board last read. */
	readonly keys: Int32Array;
	readonly sums = new Int32Array(VIEWS);

	constructor(
		readonly goal: Board,
		readonly groups: TileGroup[],
		readonly table: Uint8Array,
		/** What is made of the two views' sums. */
		readonly joinedBy: 'sum' | 'max'
	) {
		const size = goal.cells.length;
		this.memberships = new Uint8Array(size * VIEWS);
		this.keyParts = new Int32Array(size * size * VIEWS);
		this.keys = new Int32Array(groups.length);
		groups.forEach(({ view, tiles, keyPart }, group) => {
			for (const tile of tiles) {
				this.memberships[tile * VIEWS + view] = group;
				for (let cell = 0; cell < size; cell++)
					this.keyParts[(tile * size + cell) * VIEWS + view] = keyPart(tile, cell);
			}
		});
	}

	groupOf(view: number, tile: number) {
		return this.memberships[tile * VIEWS + view];
	}

	keyPart(view: number, tile: number, cell: number) {
		return this.keyParts[(tile * this.goal.cells.length + cell) * VIEWS + view];
	}

	read(cells: ArrayLike<number>): number {
		const { groups, memberships, keyParts, keys, sums, table } = this;
		for (let group = 0; group < groups.length; group++) keys[group] = groups[group].firstKey;
		for (let cell = 0; cell < cells.length; cell++) {
			const tile = cells[cell];
			const part = (tile * cells.length + cell) * VIEWS;
			keys[memberships[tile * VIEWS]] += keyParts[part];
			keys[memberships[tile * VIEWS + 1]] += keyParts[part + 1];
		}
		sums[0] = sums[1] = 0;
		for (let group = 0; group < groups.length; group++)
			sums[groups[group].view] += table[keys[group]];
		return this.joinedBy === 'max' ? Math.max(sums[0], sums[1]) : sums[0] + sums[1];
	}
}
