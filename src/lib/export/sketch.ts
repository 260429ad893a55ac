// What the pictures of a solution are made of.
import type { Board } from '../puzzle/board.ts';
import type { Palette } from '../tree/palette.ts';
import { write, type Lettering, type Pen } from '../tree/pen.ts';

export class Sketch {
	constructor(
		readonly pen: Pen,
		readonly palette: Palette
	) {}

	clear(width: number, height: number) {
		this.pen.fillStyle = this.palette.surface;
		this.pen.fillRect(0, 0, width, height);
	}

	write(
		text: string,
		x: number,
		y: number,
		lettering: Pick<Lettering, 'size'> & Partial<Lettering>
	) {
		const { font, ink } = this.palette;
		write(this.pen, text, x, y, { font, colour: ink, weight: 400, align: 'start', ...lettering });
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
			this.write(String(tile), left + x + cell / 2, top + y + cell / 2, {
				size,
				weight: 600,
				align: 'center',
				colour: tile === moved ? palette.surface : palette.ink
			});
		});
	}
}
