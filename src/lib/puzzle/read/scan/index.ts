import { cross, greatest, range } from 'd3';
import { MAX_SIDE, MIN_SIDE, type Shape } from '../../board.ts';
import { isNumber, itemsOf, plainLines, type Item } from './items.ts';
import { Scanner, type Scan } from './scanner.ts';

export type { Item, Span } from './items.ts';
export type { FoundBoard, Scan } from './scanner.ts';

const USUAL_SHAPE = { rows: 3, cols: 3 };
/** The shape is judged from this many lines with numbers. */
const SAMPLE = 300;

/**
 * Finds the boards in any text, and leaves the rest as words, numbers and marks. A board is a group
 * of cells that holds each tile once, so headings, totals and times cannot be taken for one.
 */
export function scan(text: string, expected?: Shape): Scan {
	const sources = plainLines(text);
	const lines = sources.map(itemsOf);
	const shape = expected ?? likeliestShape(sources, lines);
	const found = new Scanner(sources, lines, shape ?? USUAL_SHAPE, Boolean(expected)).run();
	return { ...found, shape: expected || found.boards.length > 0 ? found.shape : null };
}

/** A line of a large board may hold a small one, so the shape that accounts for most lines wins. */
function likeliestShape(sources: string[], lines: Item[][]): Shape | undefined {
	let [end, seen] = [0, 0];
	while (end < lines.length && seen < SAMPLE) if (lines[end++].some(isNumber)) seen++;
	const sample = lines.slice(0, end).map((items) => items.slice(0, 4 * MAX_SIDE ** 2));
	const numbers = new Set(sample.flat().map(({ text }) => Number(text)));
	let mostCells = 10;
	while (numbers.has(mostCells)) mostCells++;

	const sides = range(MIN_SIDE, MAX_SIDE + 1);
	const tried = cross(sides, sides, (rows, cols) => ({ rows, cols }))
		.filter(({ rows, cols }) => rows * cols <= mostCells)
		.map((shape) => {
			const { boards } = new Scanner(sources, sample, shape, false).run();
			const covered = new Set(boards.flatMap(({ spans }) => spans.map(({ line }) => line))).size;
			return { shape, covered, line: boards[0]?.line, size: shape.rows * shape.cols };
		})
		.filter(({ covered }) => covered > 0);
	return greatest(tried, (a, b) => a.covered - b.covered || b.line - a.line || a.size - b.size)
		?.shape;
}
