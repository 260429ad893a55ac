export interface Shape {
	readonly rows: number;
	readonly cols: number;
}

/** Tiles row by row, with 0 for the blank. */
export interface Board extends Shape {
	readonly cells: readonly number[];
}

export const MIN_SIDE = 2;
export const MAX_SIDE = 16;

export const rowOf = ({ cols }: Shape, cell: number) => Math.floor(cell / cols);
export const colOf = ({ cols }: Shape, cell: number) => cell % cols;
export const blankOf = (board: Board) => board.cells.indexOf(0);

export const cellDistance = (shape: Shape, from: number, to: number) =>
	Math.abs(rowOf(shape, from) - rowOf(shape, to)) + Math.abs(colOf(shape, from) - colOf(shape, to));

export const sameShape = (a: Shape, b: Shape) => a.rows === b.rows && a.cols === b.cols;

export const sameBoard = (a: Board, b: Board) =>
	sameShape(a, b) && a.cells.every((tile, cell) => tile === b.cells[cell]);

/** The cell of each tile. */
export function placesOf({ cells }: Board): number[] {
	const places = new Array<number>(cells.length);
	cells.forEach((tile, cell) => (places[tile] = cell));
	return places;
}

export function swapCells(board: Board, a: number, b: number): Board {
	return { ...board, cells: board.cells.with(a, board.cells[b]).with(b, board.cells[a]) };
}

/** The short form used in links: `724/506/831`, with commas once a tile has two digits. */
export function formatBoard({ rows, cols, cells }: Board): string {
	const separator = cells.length > 10 ? ',' : '';
	const formatRow = (row: number) => cells.slice(row * cols, (row + 1) * cols).join(separator);
	return Array.from({ length: rows }, (_, row) => formatRow(row)).join('/');
}
