import type { Column } from '../../puzzle/grown.ts';

const BYTES = 1_048_576;

type ColumnType<Kind> = {
	new (length: number): Kind;
	new (buffer: ArrayBuffer, offset: number, length: number): Kind;
	BYTES_PER_ELEMENT: number;
};

let spare: ArrayBuffer | null = null;

/** Memory that a finished search leaves to the next. Fresh arrays cost a short search a fifth of its time. */
export class Arena {
	private readonly buffer: ArrayBuffer;
	private used = 0;

	/** An arena of no bytes makes every array afresh, and need not be released. */
	constructor(bytes: 0 | typeof BYTES = BYTES) {
		this.buffer = (bytes && spare) || new ArrayBuffer(bytes);
		if (bytes) spare = null;
	}

	/** An array that may hold leftovers. */
	take<Kind extends Column>(Type: ColumnType<Kind>, length: number): Kind {
		const offset = this.used;
		const bytes = Math.ceil((length * Type.BYTES_PER_ELEMENT) / 8) * 8;
		if (offset + bytes > this.buffer.byteLength) return new Type(length);
		this.used += bytes;
		return new Type(this.buffer, offset, length);
	}

	/** None of the arrays taken may be used after this. */
	release() {
		spare = this.buffer;
	}
}
