import type { Graph } from '../graph.ts';
import type { Listed } from './boards.ts';
import { CHILD_WORDS, ORDER_WORDS } from './words.ts';

const isChild = ({ label }: Listed) => CHILD_WORDS.test(label) && !ORDER_WORDS.test(label);

/** A log may list children beside the boards that it expands. These are the ways to tell them apart. */
export function expansionsIn(log: Listed[], graph: Graph): { ways: Listed[][]; sure: boolean } {
	const parents = parentsIn(
		log.filter(({ id }, at) => id !== log[at - 1]?.id),
		graph
	);
	const unlabelled = parents ? [log, parents] : [log];
	if (!log.some(isChild)) return { ways: unlabelled, sure: true };
	const [start, ...rest] = log;
	const expanded = rest.filter(({ label }) => ORDER_WORDS.test(label) && !CHILD_WORDS.test(label));
	const others = rest.filter((board) => !isChild(board));
	const labelled = [expanded, others]
		.filter(({ length }) => length > 0)
		.map((some) => [start, ...some]);
	return { ways: [...labelled, ...unlabelled], sure: expanded.length > 0 };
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
