import { VIEWS, type TileGroups } from '../../heuristics/tile-groups.ts';
import { everySlide, slidesOn } from '../../puzzle/slide.ts';
import { sums } from './dfs-stack.ts';

// A heuristic's tile groups, kept in step with the board of the stack, in constant arrays like its own.

const GROUP_BITS = 5;
const GROUP_MASK = 31;
/** Six rows of six, and three patterns of five tiles. */
const MOST_GROUPED_CELLS = 36;
const LONGEST_TABLE = 3 << 20;

const table = new Uint8Array(LONGEST_TABLE);
const keys = new Int32Array(GROUP_MASK + 1);
/** For each tile slide and view: what it adds to a group's key, over the number of that group. */
const changes = new Int32Array(MOST_GROUPED_CELLS * slidesOn(MOST_GROUPED_CELLS) * VIEWS);

let laidOut: TileGroups | null = null;

function layOut(groups: TileGroups) {
	table.set((laidOut = groups).table);
	everySlide(groups.goal, (tileSlide, tile, from, to) => {
		for (let view = 0; view < VIEWS; view++) {
			const step = groups.keyPart(view, tile, to) - groups.keyPart(view, tile, from);
			changes[tileSlide * VIEWS + view] = (step << GROUP_BITS) | groups.groupOf(view, tile);
		}
	});
}

/** Takes up the search at `board`, which lies at `depth`. */
export function readKeys(groups: TileGroups, board: Uint8Array, depth: number) {
	if (groups !== laidOut) layOut(groups);
	groups.read(board);
	keys.set(groups.keys);
	sums.set(groups.sums, depth * VIEWS);
}

/** What a slide would add to a view's sum. */
export const gainIn = (view: number, tileSlide: number) => {
	const change = changes[(tileSlide << 1) | view];
	const key = keys[change & GROUP_MASK];
	return table[(key + (change >> GROUP_BITS)) | 0] - table[key];
};

/** Notes the sums of a child of the board at `depth`, and returns the larger. */
export const largerSum = (depth: number, firstGain: number, secondGain: number) => {
	const first = (sums[((depth << 1) + 2) | 0] = (sums[depth << 1] + firstGain) | 0);
	const second = (sums[((depth << 1) + 3) | 0] = (sums[(depth << 1) | 1] + secondGain) | 0);
	// A branch here could not be predicted.
	return (first - ((first - second) & ((first - second) >> 31))) | 0;
};

/** Makes a slide, or with a `sign` of −1 takes it back. */
export const shiftKeys = (tileSlide: number, sign: number) => {
	const first = changes[tileSlide << 1];
	const second = changes[(tileSlide << 1) | 1];
	keys[first & GROUP_MASK] += Math.imul(first >> GROUP_BITS, sign);
	keys[second & GROUP_MASK] += Math.imul(second >> GROUP_BITS, sign);
};
