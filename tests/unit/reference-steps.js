// What the reference search holds after each step. A node is named by its moves from the start.

import { defaultDuplicates, pathTo, referenceSearch, ROUNDING } from './reference-search.js';

export const nameOf = (node) =>
	pathTo(node)
		.map(({ move }) => move)
		.join('');

/** Why the first of the waiting nodes is next, for a search that ranks them by f. */
function reasonAmong([taken, ...others], tieBreak) {
	const equal = (a, b) => Math.abs(a - b) <= ROUNDING;
	const rivals = others.filter(({ f }) => equal(f, taken.f));
	const tied = rivals.length + 1;
	const key = { 'low-h': 'h', 'low-g': 'g' }[tieBreak];
	const tiedOnKey = rivals.filter((rival) => !key || equal(rival[key], taken[key])).length + 1;
	return tied === 1 ? { rule: 'lowest-f' } : { rule: 'tie', tied, tiedOnKey };
}

/**
 * Returns the search's `result`, the `bounds` of its iterations and its `steps`. A step has the
 * `node` it expands and the `reason`, the children `tried` with their `fate`, and what stands when
 * the next expansion begins: the `tree`, `open`, `closed` and the count `generated`.
 */
export function referenceSteps(options) {
	const { algorithm = 'astar', tieBreak = 'low-h', goalTest = 'expansion' } = options;
	const deepens = algorithm === 'ids' || algorithm === 'idastar';
	const { duplicates = defaultDuplicates(algorithm, options.depthLimit) } = options;
	const [steps, bounds] = [[], []];
	let [root, goesBefore, step] = [];
	let [tree, waiting, closed] = [[], [], []];
	let generated = 1;

	function beginStep(node, reason) {
		step = { node, reason, tried: [], passedOver: 0, goal: null, endsIteration: false };
		steps.push(step);
	}

	/** `next` is the node that is about to be taken, if any. */
	function endStep(next) {
		const others = waiting.filter((node) => node !== next);
		const held = deepens
			? pathTo(next).reverse()
			: [...(next ? [next] : []), ...others.sort((a, b) => (goesBefore(a, b) ? -1 : 1))];
		Object.assign(step, { open: held, tree: [...tree], closed: [...closed], generated });
	}

	function reasonFor(node) {
		if (deepens)
			return { rule: node === root ? 'new-iteration' : 'within-bound', bound: bounds.at(-1) };
		if (node === root) return { rule: 'only' };
		if (algorithm === 'bfs') return { rule: 'longest-waiting' };
		return algorithm === 'dfs' ? { rule: 'deepest' } : reasonAmong(step.open, tieBreak);
	}

	const leave = (node) => (waiting = waiting.filter((other) => other !== node));

	const watch = {
		begin(start, order) {
			[root, goesBefore, tree, waiting] = [start, order, [start], [start]];
			beginStep(root, { rule: 'start' });
		},
		iteration(bound) {
			if (bounds.push(bound) === 1) return;
			endStep(null);
			step.endsIteration = true;
			[tree, closed] = [[root], []];
		},
		expansion(node) {
			if (!step.endsIteration) endStep(node);
			beginStep(node, reasonFor(node));
			leave(node);
			closed.push(node);
		},
		child(child, discarded) {
			if (discarded) return step.tried.push({ child, fate: 'discarded' });
			const twin = duplicates === 'cheapest' && tree.findLast(({ key }) => key === child.key);
			const repeats = waiting.includes(twin) ? 'replaces' : 'reopens';
			step.tried.push({ child, fate: twin ? repeats : deepens ? 'entered' : 'added' });
			leave(twin).push(child);
			tree.push(child);
			generated++;
		},
		cut(node, fate) {
			leave(node);
			if (!deepens) step.passedOver++;
			else if (node !== root) step.tried.at(-1).fate = fate;
		},
		end(found) {
			endStep(found);
			step.goal = found ?? null;
			if (found && found !== root && (deepens || goalTest === 'generation'))
				step.tried.at(-1).fate = 'goal';
		}
	};
	return { ...referenceSearch(options, { watch }), steps, bounds };
}
