import { grown, type Column } from '../puzzle/grown.ts';

export type Columns = Record<string, Column>;

/** Beyond this many rows, copying a column would be felt. */
const LARGE = 1 << 17;

/** An append-only table of typed-array columns. */
export class Log<Table extends Columns> {
	length = 0;
	private capacity = 0;

	/** A large log takes room for `most` rows at once, which costs nothing until it is written. */
	constructor(
		readonly columns: Table,
		private readonly most = 0
	) {}

	/** Adds rows of zeros and returns the first. */
	extend(rows: number): number {
		const first = this.length;
		if (first + rows > this.capacity) this.reserve(first + rows);
		this.length += rows;
		return first;
	}

	append(rows: Partial<Table>) {
		const entries = Object.entries(rows as Columns);
		const first = this.extend(entries[0][1].length);
		for (const [name, column] of entries) this.columns[name].set(column, first);
	}

	/** Hands over the rows and starts again. */
	drain(): Table {
		const entries = Object.entries(this.columns);
		const rows = entries.map(([name, column]) => [name, column.slice(0, this.length)]);
		this.length = 0;
		return Object.fromEntries(rows);
	}

	private reserve(rows: number) {
		const capacity = rows > LARGE && rows <= this.most ? this.most : Math.max(rows * 2, 256);
		const columns: Columns = this.columns;
		for (const name in columns)
			columns[name] = grown(columns[name].subarray(0, this.length), capacity);
		this.capacity = capacity;
	}
}
