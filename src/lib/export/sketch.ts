// What the pictures of a solution are made of.
import type { Board } from '../puzzle/board.ts';
import type { Palette } from '../tree/palette.ts';
import type { Pen } from '../tree/pen.ts';

interface Lettering {
	size: number;
	colour?: string;
	bold?: boolean;
	align?: CanvasTextAlign;
	widest?: number;
}

export class Sketch {
	constructor(
		readonly pen: Pen,
		readonly palette: Palette
	) {}

	clear(width: number, height: number) {
		this.pen.fillStyle = this.palette.surface;
		this.pen.fillRect(0, 0, width, height);
	}

	write(text: string, x: number, y: number, { size, colour, bold, align, widest }: Lettering) {
		this.pen.font = `${bold ? 600 : 400} ${size}px ${this.palette.font}`;
		this.pen.fillStyle = colour ?? this.palette.ink;
		this.pen.textAlign = align ?? 'start';
		this.pen.fillText(text, x, y, widest);
	}

	/** The tile that `moved` stands out. At a `share` below 1 it is still on its way from the blank's cell. */
	board(board: Board, [left, top]: number[], cell: number, moved: number, share = 1) {
		const { pen, palette } = this;
		const placeOf = (at: number) => [at % board.cols, Math.floor(at / board.cols)];
		const from = placeOf(board.cells.indexOf(0));
		const gap = Math.max(1, cell * 0.035);
		board.cells.forEach((tile, at) => {
			if (tile === 0) return;
			const [x, y] = placeOf(at).map(
				(to, axis) => cell * (tile === moved ? from[axis] + (to - from[axis]) * share : to)
			);
			pen.fillStyle = tile === moved ? palette.solution : palette.tile;
			pen.beginPath();
			pen.roundRect(left + x + gap, top + y + gap, cell - 2 * gap, cell - 2 * gap, cell * 0.12);
			pen.fill();
			const size = Math.round(cell * (board.cells.length > 100 ? 0.4 : 0.52));
			this.write(String(tile), left + x + cell / 2, top + y + cell / 2 + size * 0.36, {
				size,
				bold: true,
				align: 'center',
				colour: tile === moved ? palette.surface : palette.ink
			});
		});
	}
}
