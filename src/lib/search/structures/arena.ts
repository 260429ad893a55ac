import type { Column } from '../../puzzle/grown.ts';

/** The second block is fetched only by a search that outgrows the first. Untouched, it is free. */
const BLOCK_BYTES = [1 << 20, 1 << 26];

type ColumnType<Kind> = {
	new (length: number): Kind;
	new (buffer: ArrayBuffer, offset: number, length: number): Kind;
	BYTES_PER_ELEMENT: number;
};

const spare: (ArrayBuffer | undefined)[] = [];

/** Memory that a finished search leaves to the next. Fresh arrays cost a search a fifth of its time. */
export class Arena {
	private readonly blocks: ArrayBuffer[] = [];
	private readonly used = [0, 0];

	/** One that is not `reusing` makes every array afresh, and need not be released. */
	constructor(private readonly reusing = true) {}

	/** An array that may hold leftovers. */
	take<Kind extends Column>(Type: ColumnType<Kind>, length: number): Kind {
		const bytes = Math.ceil((length * Type.BYTES_PER_ELEMENT) / 8) * 8;
		const block = BLOCK_BYTES.findIndex((size, block) => this.used[block] + bytes <= size);
		if (block < 0 || !this.reusing) return new Type(length);
		if (!this.blocks[block]) {
			this.blocks[block] = spare[block] ?? new ArrayBuffer(BLOCK_BYTES[block]);
			spare[block] = undefined;
		}
		this.used[block] += bytes;
		return new Type(this.blocks[block], this.used[block] - bytes, length);
	}

	/** A longer copy of an array, with leftovers after it. */
	extend<Kind extends Column>(column: Kind, length: number): Kind {
		const longer = this.take(column.constructor as ColumnType<Kind>, length);
		longer.set(column);
		return longer;
	}

	/** None of the arrays taken may be used after this. */
	release() {
		this.blocks.forEach((buffer, block) => (spare[block] = buffer));
	}
}

export const FIRST_CAPACITY = 1 << 14;

/** How many nodes an array is to hold next. A long stride costs nothing until it is used. */
export const nextCapacity = (nodes: number) => Math.max(nodes * 4, 1 << 20);
