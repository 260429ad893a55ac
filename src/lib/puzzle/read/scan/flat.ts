import type { Shape } from '../../board.ts';
import { holdsBoard, signsIn, stretchesOf, touch, type Cell, type Sighting } from './cells.ts';
import { digitsIn, type Item } from './items.ts';

/** More numbers than this around a board, in the same style, suggest a larger board. */
const MOST_BESIDE = 4;
const ROW_MARK = /[\])}/;|]/;

/** Finds boards that are written on one line. */
export class FlatBoards {
	private readonly size: number;
	/** By a stretch's length, where its board last began when only one place would do. */
	private readonly usualFirst = new Map<number, number>();
	/** Whether a choice had to be made before any line had shown the usual place. */
	guessed = false;

	/** Unless the shape is `known`, only marks between its rows can show that it is not square. */
	constructor(
		private readonly shape: Shape,
		private readonly known: boolean
	) {
		this.size = shape.rows * shape.cols;
	}

	on(line: number, source: string, items: Item[]): Sighting[] {
		if (digitsIn(items) < this.size - 1) return [];
		for (const sign of signsIn(items, this.size)) {
			const found = stretchesOf(items, sign, this.shape).flatMap((cells) =>
				this.boardsIn(cells, source).map(({ first, dropped }) => ({
					parts: [{ line, cells: cells.slice(first, first + this.size) }],
					sign,
					dropped
				}))
			);
			if (found.length > 0) return found;
		}
		return [];
	}

	private boardsIn(cells: Cell[], source: string) {
		const { size } = this;
		if (cells.length < size) return [];
		const gap = (index: number) =>
			index > 0 && index < cells.length
				? source.slice(cells[index - 1].to, cells[index].from)
				: '\n';
		const fits = (first: number) =>
			holdsBoard(cells, size, first) &&
			!touch(cells[first - 1], cells[first]) &&
			!touch(cells[first + size - 1], cells[first + size]) &&
			this.rowsAgree((index) => gap(first + index));
		/** At how many of its ends the marks differ from those inside. */
		const framing = (first: number) =>
			Number(gap(first) !== gap(first + 1)) + Number(gap(first + size) !== gap(first + size - 1));

		const firsts: number[] = [];
		for (let index = 0; index + size <= cells.length; index++) {
			if (!fits(index)) continue;
			const rivals = [index];
			for (let next = index + 1; next <= index + MOST_BESIDE; next++)
				if (fits(next)) rivals.push(next);
			const best = Math.max(...rivals.map(framing));
			const tied = rivals.filter((first) => framing(first) === best);
			const first = cells.length % size === 0 ? index : this.choose(tied, cells.length);
			if (best < 2 && cells.length % size > Math.min(MOST_BESIDE, size / 2 - 1)) continue;
			firsts.push(first);
			index = first + size - 1;
		}
		const spell = (from: number, to: number) =>
			from < to ? [source.slice(cells[from].from, cells[to - 1].to)] : [];
		return firsts.map((first, index) => ({
			first,
			dropped: [
				...spell(index === 0 ? 0 : firsts[index - 1] + size, first),
				...(index === firsts.length - 1 ? spell(first + size, cells.length) : [])
			]
		}));
	}

	/** In `3 1 2 … 0 3` either 3 may be the extra one. Other lines tell; or else it is the first. */
	private choose(tied: number[], length: number): number {
		if (tied.length === 1) this.usualFirst.set(length, tied[0]);
		const usual = this.usualFirst.get(length);
		if (usual === undefined) this.guessed = true;
		return usual !== undefined && tied.includes(usual) ? usual : tied[tied.length - 1];
	}

	/** Marks between rows, and spaces between runs, must come after every `cols` cells. */
	private rowsAgree(gap: (index: number) => string): boolean {
		const { rows, cols } = this.shape;
		const inner = gap(1);
		for (let index = 2; index < this.size; index++) {
			const mark = gap(index);
			if (mark === '' && inner !== '') return false;
			const endsRow = inner === '' ? mark !== '' : ROW_MARK.test(mark) && !ROW_MARK.test(inner);
			if (endsRow) return index === cols;
		}
		return this.known || rows === cols;
	}
}
