import { NO_MOVE } from '../puzzle/moves.ts';
import type { Drawing } from './drawing.ts';
import type { ExportStyle } from './formats.ts';
import { Sketch } from './sketch.ts';
import type { Solution } from './solution.ts';

const [PADDING, HEADING, CELL, LINE] = [16, 52, 28, 17];
const LEAST_WIDTH = 560;

/** Rows of about equal length, each as wide as a page. */
export function stationsPerRow(count: number, columns: number) {
	const most = Math.max(Math.floor(24 / Math.max(columns, 3)), 3);
	return Math.ceil(count / Math.ceil(count / most));
}

/** Every board of a solution in reading order, with its costs. */
export function solutionStrip(
	{ task, title, note, stations, leftName }: Solution,
	{ palette, text, words }: ExportStyle
): Drawing {
	const { rows, cols } = task.start;
	const perRow = stationsPerRow(stations.length, cols);
	const slot = { width: Math.max(cols * CELL, 132) + PADDING, height: rows * CELL + 4.5 * LINE };
	const width = Math.max(perRow * slot.width + 2 * PADDING, LEAST_WIDTH);
	const height = HEADING + Math.ceil(stations.length / perRow) * slot.height + PADDING;
	return {
		width,
		height: Math.ceil(height),
		*draw(pen) {
			const sketch = new Sketch(pen, palette);
			const widest = width - 2 * PADDING;
			sketch.clear(width, height + 1);
			sketch.write(title, PADDING, 22, { size: 16, weight: 600, widest });
			sketch.write(note, PADDING, 42, { size: 11, colour: palette.muted, widest });
			for (const [index, { board, move, moved, g, h, f, left }] of stations.entries()) {
				const x = PADDING + ((index % perRow) + 0.5) * slot.width;
				const y = HEADING + Math.floor(index / perRow) * slot.height + 1.7 * LINE;
				const line = (words: string, y: number, colour: string) =>
					sketch.write(words, x, y, { size: 12, colour, align: 'center', widest: slot.width - 8 });
				const below = y + rows * CELL + 13;
				const name = move === NO_MOVE ? words.solution.start : `${index}. ${text.names.move[move]}`;
				line(name, y - 10, palette.muted);
				sketch.board(board, [x - (cols * CELL) / 2, y], CELL, moved);
				line(text.names.costs(g, h, f).join(' · ').replaceAll(' = ', ' '), below, palette.ink);
				line(
					`${leftName}${text.punctuation.colon}${text.number(left)}`,
					below + LINE,
					palette.muted
				);
				yield;
			}
		}
	};
}
