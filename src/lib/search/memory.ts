export const MOST_NODES = 20_000_000;
/** The bytes that the searches of one program may take between them, unless it asks for more. */
export const MEMORY_BUDGET = 2e9;

/** A node's fields, its place in the frontier and its share of the table of reached boards. */
const BYTES_PER_NODE = 56;
/** A node's row in a trace, with its share of steps and notes and what a picture derives from it. */
const BYTES_PER_RECORDED_NODE = 130;
/** While an array grows, the old one is still there. */
const GROWTH = 1.75;

/** How tiles are packed into 32-bit words on a board of `cells`. */
export function packing(cells: number) {
	const bits = 32 - Math.clz32(cells - 1);
	const perWord = Math.floor(32 / bits);
	return { bits, perWord, words: Math.ceil(cells / perWord) };
}

/** The most nodes that a search on a board of `cells` can keep within `bytes`, as a round number. */
export function nodesThatFit(bytes: number, cells: number, recorded = false): number {
	const searching = BYTES_PER_NODE + packing(cells).words * 4 * GROWTH;
	const nodes = bytes / (searching + (recorded ? BYTES_PER_RECORDED_NODE : 0));
	const unit = 10 ** Math.max(Math.floor(Math.log10(nodes)) - 1, 0);
	return Math.min(Math.max(Math.floor(nodes / unit) * unit, 1), MOST_NODES);
}
