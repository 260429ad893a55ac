import { groups } from 'd3';
import type { Graph } from '../graph.ts';
import type { Listed } from './boards.ts';
import { CHILD_WORDS, ORDER_WORDS } from './words.ts';

/** The other boards of a log are at most children, and a board has up to four. */
const LEAST_SHARE = 1 / 6;

const isExpansion = ({ label }: Listed) => ORDER_WORDS.test(label) && !CHILD_WORDS.test(label);

/**
 * A log may list children beside the boards that it expands. These are the ways to tell them apart,
 * likeliest first. It is `sure` if the first is the only one that the labels allow.
 */
export function expansionsIn(log: Listed[], graph: Graph): { ways: Listed[][]; sure: boolean } {
	const [start, ...rest] = log;
	const parents = parentsIn(
		log.filter(({ id }, at) => id !== log[at - 1]?.id),
		graph
	);
	const unlabelled = parents ? [log, parents] : [log];
	// An echoed start and the goal may have labels of their own.
	const inner = rest.slice(0, -1).filter(({ id }) => id !== start.id);
	const alike = groups(rest, ({ label }) => label).map(([, own]) => own);
	const isUniform =
		inner.every(({ label }) => label === inner[0].label) || inner.every(isExpansion);
	const isChild = ({ label }: Listed) => CHILD_WORDS.test(label) && !ORDER_WORDS.test(label);
	if (isUniform && !rest.some(isChild)) return { ways: unlabelled, sure: true };

	const expanded = rest.filter(isExpansion);
	const labelled = [
		expanded,
		rest.filter((board) => !isChild(board)),
		...alike.filter(({ length }) => length > rest.length * LEAST_SHARE && length > 2)
	]
		.filter(({ length }) => length > 0)
		.map((some) => [start, ...some]);
	let parent = start;
	const onlyChildren = rest.every((board) =>
		isExpansion(board) ? (parent = board) : graph.adjacent(parent.id, board.id)
	);
	const sure = expanded.length > 0 && onlyChildren;
	return { ways: sure ? [labelled[0], ...unlabelled] : [...labelled, ...unlabelled], sure };
}

/** The parents, if the list is of families: all the new children of one board, then of another. */
function parentsIn(log: Listed[], graph: Graph): Listed[] | null {
	const seen = new Map([[log[0].id, log[0]]]);
	const parents: Listed[] = [];
	const expanded = new Set<number>();
	const namesParents = new Set(log.map(({ id }) => id)).size < log.length;
	let at = 1;
	while (at < log.length) {
		const { id } = log[at];
		const waits = (board: number) => seen.has(board) && !expanded.has(board);
		const parent =
			at === 1 ? log[0].id : namesParents && seen.has(id) ? id : graph.around(id).find(waits);
		if (parent === undefined) return null;
		parents.push(id === parent ? log[at++] : (seen.get(parent) as Listed));
		expanded.add(parent);
		const children = new Set(graph.around(parent));
		const hasNew = () => [...children].some((child) => !seen.has(child));
		// A child that was seen before may as well be the next parent, unless it has been one.
		while (
			at < log.length &&
			(hasNew() || expanded.has(log[at].id)) &&
			children.delete(log[at].id)
		) {
			if (!seen.has(log[at].id)) seen.set(log[at].id, log[at]);
			at++;
		}
		if (hasNew() && at < log.length) return null;
	}
	return parents.length > 2 ? parents : null;
}
