import { lab } from 'd3';
import type { Board } from '../puzzle/board.ts';
import { CUT, EXPANDED, REPLACED, WAITING, type Trace } from '../trace/trace.ts';
import { footerShare, type CardSize } from './card-size.ts';
import { cross } from './dots.ts';
import { MUTED, type Picture } from './picture.ts';
import type { Pen } from './pen.ts';

export interface CardText {
	/** How a node's f comes about, such as `2+3=5`. */
	sum(trace: Trace, node: number): string;
	/** Null while nothing on screen refers to nodes by name. */
	nodeName: ((number: number) => string) | null;
	duplicate: string;
}

/** Centred on (x, y). */
interface Card {
	x: number;
	y: number;
	width: number;
	size: CardSize;
	board: Board;
}

const LEAST_CELL_FOR_NUMERALS = 8;

const DASHES: Record<number, number[]> = { [WAITING]: [3.5, 2.5], [CUT]: [1, 2.5] };

export function drawCard(
	pen: Pen,
	picture: Picture,
	card: Card,
	node: number,
	onSolution: boolean,
	text: CardText
) {
	if (card.width < 6) return;
	const { trace, palette } = picture;
	const status = picture.status(node);
	const band = picture.band(node);
	const colour = picture.colour(band);
	const { left, top, height } = frame(pen, picture, card);
	pen.globalAlpha = status === REPLACED || band === MUTED ? 0.55 : 1;
	drawTiles(pen, picture, card, trace.nodes.tile[node]);
	drawFooter(pen, picture, card, text.sum(trace, node), colour);
	outline(pen, card, onSolution ? palette.solution : colour, onSolution ? 3 : 1.5, DASHES[status]);
	pen.globalAlpha = 1;
	if (status === REPLACED) {
		pen.beginPath();
		cross(pen, card.x, card.y, card.width / 2 - 2, height / 2 - 2);
		pen.strokeStyle = palette.ink;
		pen.stroke();
	}
	if (text.nodeName)
		drawName(
			pen,
			picture,
			text.nodeName(node - picture.layout.root),
			left + card.width,
			top + height + 12
		);
	if (status === EXPANDED)
		drawBadge(pen, picture, String(trace.nodes.leftAt[node]), left, top, card.width);
}

export function drawGhostCard(pen: Pen, picture: Picture, card: Card, text: CardText) {
	frame(pen, picture, card);
	pen.globalAlpha = 0.45;
	drawTiles(pen, picture, card, 0);
	pen.globalAlpha = 0.8;
	drawFooter(pen, picture, card, text.duplicate, picture.palette.tile);
	outline(pen, card, picture.palette.faint, 1, [2, 3]);
	pen.globalAlpha = 1;
}

function boxOf({ x, y, width, size }: Card) {
	const height = width * size.aspect;
	return { left: x - width / 2, top: y - height / 2, height, corner: Math.min(width * 0.08, 6) };
}

/** Fills the card's background, which hides the ends of its edges. */
function frame(pen: Pen, picture: Picture, card: Card) {
	const box = boxOf(card);
	pen.beginPath();
	pen.roundRect(box.left, box.top, card.width, box.height, box.corner);
	pen.fillStyle = picture.palette.surface;
	pen.fill();
	return box;
}

function outline(pen: Pen, card: Card, colour: string, width: number, dashes: number[] = []) {
	const { left, top, height, corner } = boxOf(card);
	pen.beginPath();
	pen.roundRect(left, top, card.width, height, corner);
	pen.setLineDash(dashes);
	pen.lineWidth = width;
	pen.strokeStyle = colour;
	pen.stroke();
	pen.setLineDash([]);
}

function drawTiles(pen: Pen, picture: Picture, card: Card, moved: number) {
	const { rows, cols, cells } = card.board;
	const { palette } = picture;
	const { left, top } = boxOf(card);
	const inset = Math.min(card.width * 0.05, 3);
	const across = (card.width - 2 * inset) / cols;
	const down = ((card.width * rows) / cols - 1.5 * inset) / rows;
	const gap = Math.min(across * 0.08, 1.5);
	const numerals = across >= LEAST_CELL_FOR_NUMERALS;
	const fontSize =
		Math.min(across, down) * (cells.length > 100 ? 0.5 : cells.length > 10 ? 0.68 : 0.8);
	cells.forEach((tile, cell) => {
		if (tile === 0) return;
		const x = left + inset + (cell % cols) * across;
		const y = top + inset + Math.floor(cell / cols) * down;
		// Without numerals, shading the misplaced tiles is what tells one board from another.
		const astray = !numerals && tile !== picture.trace.task.goal.cells[cell];
		pen.fillStyle = tile === moved ? palette.ink : astray ? palette.muted : palette.tile;
		pen.fillRect(x + gap / 2, y + gap / 2, across - gap, down - gap);
		const colour = tile === moved ? palette.surface : palette.ink;
		if (numerals)
			write(pen, picture, String(tile), x + across / 2, y + down / 2, fontSize, colour, across);
	});
}

function drawFooter(pen: Pen, picture: Picture, card: Card, label: string, colour: string) {
	const { left, top, height, corner } = boxOf(card);
	const footer = card.width * footerShare(card.board);
	pen.beginPath();
	pen.roundRect(left, top + height - footer, card.width, footer, [0, 0, corner, corner]);
	pen.fillStyle = colour;
	pen.fill();
	const ink = lab(colour).l > 56 ? '#000' : '#fff';
	write(
		pen,
		picture,
		label,
		card.x,
		top + height - footer * 0.55,
		Math.min(footer * 0.76, 14),
		ink,
		card.width - 4
	);
}

function drawBadge(
	pen: Pen,
	picture: Picture,
	label: string,
	left: number,
	top: number,
	cardWidth: number
) {
	const height = Math.min(Math.max(cardWidth * 0.28, 12), 18);
	const width = Math.max(height, height * (0.45 + 0.4 * label.length));
	// A long number rises above the card, clear of the tiles and of the next card.
	const [x, y] = [left + width / 2 - height * 0.4, top - height * (label.length > 2 ? 0.4 : 0.2)];
	pen.beginPath();
	pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
	pen.fillStyle = picture.palette.ink;
	pen.fill();
	write(pen, picture, label, x, y, height * 0.68, picture.palette.surface);
}

export const nameWidth = (name: string) => name.length * 5.6 + 4;

export function drawName(pen: Pen, picture: Picture, name: string, right: number, bottom: number) {
	const width = nameWidth(name);
	pen.fillStyle = picture.palette.surface;
	pen.fillRect(right - width, bottom - 10, width, 10);
	write(pen, picture, name, right - width / 2, bottom - 5.5, 9.5, picture.palette.muted);
}

function write(
	pen: Pen,
	picture: Picture,
	text: string,
	x: number,
	y: number,
	size: number,
	colour: string,
	widest?: number
) {
	// Half-pixel sizes keep the glyph cache useful while cards are changing size.
	const rounded = Math.round(size * 2) / 2;
	pen.font = `600 ${rounded}px ${picture.palette.font}`;
	pen.fillStyle = colour;
	pen.fillText(text, x, y + rounded * 0.36, widest);
}
