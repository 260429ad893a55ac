import type { Shape } from '../board.ts';
import { placeOf, refuse, type ReadingNote } from './problems.ts';
import { cellsOf, type Row } from './rows.ts';
import { tileOf } from './tokens.ts';

export function readTiles(rows: Row[]): number[] {
	const tiles: number[] = [];
	for (const { line, cells } of rows) {
		for (const cell of cells) {
			const tile = tileOf(cell);
			if (Number.isNaN(tile)) refuse({ code: 'stray-token', line, token: cell.text });
			tiles.push(tile);
		}
	}
	return tiles;
}

/** With more tiles missing than this, it is the shape that is wrong. */
const MAX_MISSING = 4;

/** The tiles that a board of `count` cells lacks; the highest number may stand for the blank. */
export function missingFrom(tiles: number[], count: number): number[] {
	const present = new Set(tiles);
	if (present.has(count)) present.add(0);
	const missing = [...Array(count).keys()].filter((tile) => !present.has(tile));
	return missing.length > MAX_MISSING ? [] : missing;
}

/** Half, with room for size lines and instance numbers. */
const MAX_DISTINCT_SHARE = 0.6;

/** A slip repeats a tile or two; a second board repeats them all. */
export function refuseSeveralBoards(rows: Row[], tiles: number[]): void {
	if (tiles.length < 8) return;
	const distinct = new Set(tiles).size;
	if (distinct < 4 || distinct > tiles.length * MAX_DISTINCT_SHARE) return;
	const seen = new Set<number>();
	const repeatsOnly = ({ cells }: Row) => {
		const repeats = cells.length > 1 && cells.every((cell, i) => i === 0 || seen.has(tileOf(cell)));
		for (const cell of cells) seen.add(tileOf(cell));
		return repeats;
	};
	refuse({ code: 'several-boards', line: (rows.find(repeatsOnly) ?? rows[0]).line });
}

/** The cells of the board, once every tile is known to be there exactly once. */
export function checkTiles(rows: Row[], tiles: number[], { cols }: Shape, notes: ReadingNote[]) {
	const count = tiles.length;
	const highestIsBlank = !tiles.includes(0);
	const cellOf = new Array<number | undefined>(count + 1);
	tiles.forEach((tile, cell) => {
		const earlier = cellOf[tile];
		const inRange = tile < count || (tile === count && highestIsBlank);
		if (inRange && earlier === undefined) return void (cellOf[tile] = cell);
		const place = placeOf(cell, cols);
		const missing = missingFrom(tiles, count);
		if (earlier === undefined) {
			const token = cellsOf(rows)[cell].text;
			refuse({ code: 'tile-out-of-range', token, place, highest: count - 1, missing });
		}
		const places = { first: placeOf(earlier, cols), second: place, missing };
		refuse(tile ? { code: 'repeated-tile', tile, ...places } : { code: 'two-blanks', ...places });
	});
	if (!highestIsBlank) return tiles;
	notes.push({ code: 'highest-as-blank', tile: count });
	return tiles.with(tiles.indexOf(count), 0);
}
