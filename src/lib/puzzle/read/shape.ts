import { MAX_SIDE, MIN_SIDE, sameShape, type Shape } from '../board.ts';
import type { SizeLine } from './heading.ts';
import { refuse } from './problems.ts';
import type { Row } from './rows.ts';
import { missingFrom } from './tiles.ts';

/** The commonest length of a row, and the longer of two that are as common. */
function usualWidth(rows: Row[]): number {
	const votes = new Map<number, number>();
	for (const { cells } of rows) votes.set(cells.length, (votes.get(cells.length) ?? 0) + 1);
	return [...votes].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0][0];
}

/** The shape that the text aims at, though a cell may be missing or extra. */
export function intendedShape(rows: Row[], size?: Shape): Shape {
	const width = rows[0].cells.length;
	if (rows.length > 1) {
		const isEven = rows.every(({ cells }) => cells.length === width);
		return { rows: rows.length, cols: isEven ? width : usualWidth(rows) };
	}
	const side = Math.max(Math.round(Math.sqrt(width)), MIN_SIDE);
	return size ? { rows: size.rows, cols: size.cols } : { rows: side, cols: side };
}

export function checkSides({ rows, cols }: Shape): void {
	if (Math.min(rows, cols) < MIN_SIDE || Math.max(rows, cols) > MAX_SIDE) {
		refuse({ code: 'side-out-of-range', rows, cols });
	}
}

/** A shape in which a flat list of these tiles would be a whole board. */
export function shapeHolding(tiles: number[]): Shape | undefined {
	const count = tiles.length;
	if (new Set(tiles).size < count || !(Math.max(...tiles) - Math.min(...tiles) < count)) return;
	for (let rows = Math.floor(Math.sqrt(count)); rows >= MIN_SIDE; rows--) {
		const cols = count / rows;
		if (Number.isInteger(cols) && cols <= MAX_SIDE) return { rows, cols };
	}
}

function refuseFlatList(tiles: number[], shape: Shape): never {
	const count = tiles.length;
	const lacksBlank = count === shape.rows * shape.cols - 1 && !tiles.includes(0);
	const other = !lacksBlank && shapeHolding(tiles);
	if (other) refuse({ code: 'ambiguous-shape', count, shape: other });
	refuse({ code: 'not-square', count, missing: missingFrom(tiles, shape.rows * shape.cols) });
}

export function checkShape(rows: Row[], tiles: number[], shape: Shape, size?: SizeLine): void {
	const count = shape.rows * shape.cols;
	const isFlat = rows.length === 1;
	const row = isFlat ? -1 : rows.findIndex(({ cells }) => cells.length !== shape.cols);
	if (row >= 0) {
		const lengths = { count: rows[row].cells.length, expected: shape.cols };
		refuse({ code: 'ragged-row', row: row + 1, ...lengths, missing: missingFrom(tiles, count) });
	}
	if (size && (tiles.length !== count || !sameShape(size, shape))) {
		const { line, ...stated } = size;
		const found = isFlat ? { rows: 1, cols: tiles.length } : shape;
		refuse({ code: 'size-mismatch', line, size: stated, found });
	}
	if (tiles.length !== count) refuseFlatList(tiles, shape);
}
