import type { Board } from '../puzzle/board.ts';
import { CUT, WAITING } from '../trace/trace.ts';
import { DIGIT_WIDTH, TEXT_SIZE, type CardSize } from './card-size.ts';
import { inkOn } from './colour.ts';
import { cross, isStruckOut } from './discs.ts';
import type { Palette } from './palette.ts';
import { fill, stroke, traceBox, write, type Pen } from './pen.ts';

/** Centred on (x, y). */
export interface Card {
	x: number;
	y: number;
	width: number;
	size: CardSize;
}

export interface CardFace {
	board: Board;
	goal: Board;
	moved: number;
	/** How its f comes about, such as `2+3=5`. */
	footer: string;
	colour: string;
	status: number;
	pale: boolean;
}

const LEAST_CELL_FOR_NUMERALS = 10.5;
const DASHES: Record<number, number[]> = { [WAITING]: [3.5, 2.5], [CUT]: [1.2, 2.5] };

export const cornerOf = (width: number) => Math.min(width * 0.09, 7);

function traceCard(pen: Pen, card: Card) {
	const half = card.width / 2;
	traceBox(pen, card, half, half * card.size.aspect, cornerOf(card.width));
}

export function drawCard(pen: Pen, palette: Palette, card: Card, face: CardFace) {
	const struck = isStruckOut(face.status);
	traceCard(pen, card);
	fill(pen, palette.surface);
	pen.globalAlpha = struck || face.pale ? 0.6 : 1;
	drawTiles(pen, palette, card, face);
	if (card.size.footer > 0) drawFooter(pen, palette, card, face);
	traceCard(pen, card);
	stroke(pen, face.colour, 1.5, DASHES[face.status]);
	if (struck) {
		const half = card.width / 2;
		pen.beginPath();
		cross(
			pen,
			card.x,
			card.y - half * card.size.footer,
			half - 3,
			half * (card.size.aspect - card.size.footer) - 3
		);
		stroke(pen, palette.ink, 1.2);
	}
	pen.globalAlpha = 1;
}

/** Where another panel has a card. */
export function drawGhostCard(pen: Pen, palette: Palette, card: Card, colour: string) {
	traceCard(pen, card);
	fill(pen, palette.surface);
	pen.globalAlpha = 0.28;
	fill(pen, colour);
	pen.globalAlpha = 1;
	stroke(pen, colour, 1);
}

function drawTiles(pen: Pen, palette: Palette, card: Card, { board, goal, moved }: CardFace) {
	const { rows, cols, cells } = board;
	const { x, y, width, size } = card;
	const inset = Math.min(width * 0.045, 4);
	const [left, top] = [x - width / 2 + inset, y - (width * size.aspect) / 2 + inset];
	const across = (width - 2 * inset) / cols;
	const down = ((width * rows) / cols - 2 * inset) / rows;
	const gap = Math.min(across * 0.08, 2);
	const numerals = across >= LEAST_CELL_FOR_NUMERALS * (cells.length > 100 ? 1.7 : 1);
	const share = cells.length > 100 ? 0.48 : cells.length > 10 ? 0.62 : 0.68;
	const lettering = {
		font: palette.font,
		size: Math.max(across * share, TEXT_SIZE),
		widest: across
	};
	cells.forEach((tile, cell) => {
		if (tile === 0) return;
		const [tileX, tileY] = [left + (cell % cols) * across, top + Math.floor(cell / cols) * down];
		// Without numerals, shading the misplaced tiles is what tells one board from another.
		const astray = !numerals && tile !== goal.cells[cell];
		pen.fillStyle = tile === moved ? palette.ink : astray ? palette.muted : palette.tile;
		pen.fillRect(tileX + gap / 2, tileY + gap / 2, across - gap, down - gap);
		const colour = tile === moved ? palette.surface : palette.ink;
		if (numerals)
			write(pen, `${tile}`, tileX + across / 2, tileY + down / 2, { ...lettering, colour });
	});
}

function drawFooter(pen: Pen, { font }: Palette, card: Card, { footer, colour }: CardFace) {
	const { x, y, width, size } = card;
	const [height, corner] = [width * size.footer, cornerOf(width)];
	const top = y + (width * size.aspect) / 2 - height;
	pen.beginPath();
	pen.roundRect(x - width / 2, top, width, height, [0, 0, corner, corner]);
	fill(pen, colour);
	const fitting = ((width - 8) / footer.length / DIGIT_WIDTH) * TEXT_SIZE;
	if (width >= size.least)
		write(pen, footer, x, top + height / 2, {
			font,
			size: Math.max(Math.min(height * 0.66, fitting), TEXT_SIZE),
			colour: inkOn(colour),
			widest: width - 2
		});
}

interface TagStyle {
	size: number;
	font: string;
	colour: string;
	ground: string;
	outline?: string;
}

/** A short text on a rounded ground. `place` gives its centre, once its width is known. */
export function drawTag(
	pen: Pen,
	text: string,
	{ size, ground, colour, font, outline }: TagStyle,
	place: (halfWidth: number) => { x: number; y: number }
) {
	const halfHeight = size * 0.65;
	const halfWidth = Math.max(halfHeight, tagWidth(text, size) / 2);
	const centre = place(halfWidth);
	traceBox(pen, centre, halfWidth, halfHeight);
	fill(pen, ground);
	if (outline) stroke(pen, outline, 1.2);
	write(pen, text, centre.x, centre.y, { font, size, colour });
}

/** A Chinese character is as wide as it is high. */
export const tagWidth = (text: string, size: number) =>
	[...text].reduce((width, letter) => width + (letter > '\u2e7f' ? 1 : 0.58), 0.55) * size;
