export type Column = Uint8Array | Int32Array | Float64Array;

/** A longer copy of a typed array. */
export function grown<Kind extends Column>(column: Kind, length: number): Kind {
	const longer = new (column.constructor as new (length: number) => Kind)(length);
	longer.set(column);
	return longer;
}
