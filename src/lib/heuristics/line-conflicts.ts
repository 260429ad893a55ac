import { colOf, placesOf, rowOf, type Board } from '../puzzle/board.ts';

/** Counts conflicts among the first `count` of `homes`: where a line's own tiles belong along it. */
export type ConflictCount = (homes: Int8Array, count: number) => number;

/** All but the longest rising run must leave. The runs' ends overwrite the homes already read. */
export const tilesToLeave: ConflictCount = (homes, count) => {
	let longest = 0;
	for (let index = 0; index < count; index++) {
		const home = homes[index];
		let length = 0;
		while (length < longest && homes[length] < home) length++;
		homes[length] = home;
		if (length === longest) longest++;
	}
	return count - longest;
};

export const reversedPairs: ConflictCount = (homes, count) => {
	let pairs = 0;
	for (let index = 1; index < count; index++)
		for (let earlier = 0; earlier < index; earlier++) if (homes[earlier] > homes[index]) pairs++;
	return pairs;
};

/** What one line adds to h. Lines are numbered rows first, then columns. */
export function linePenalty(count: ConflictCount, board: Board, goal: Board, line: number) {
	const [across, along] = line < goal.rows ? [rowOf, colOf] : [colOf, rowOf];
	const holds = (cell: number) =>
		across(goal, cell) === (line < goal.rows ? line : line - goal.rows);
	const homes = placesOf(goal);
	const own = board.cells.filter((tile, cell) => tile !== 0 && holds(cell) && holds(homes[tile]));
	return (
		2 *
		count(
			Int8Array.from(own, (tile) => along(goal, homes[tile])),
			own.length
		)
	);
}
