// The reference search's algorithms that have no one frontier and do not deepen. Each takes the
// start's node and the options, with the helpers that referenceSearch adds to them. Only the source
// of random numbers is the engine's.

import { seededRandom } from '../../src/lib/puzzle/random.ts';

const OPPOSITE = { U: 'D', D: 'U', L: 'R', R: 'L' };
const below = (a, b) => a.h < b.h - 1e-9;
const anyBy = (random) => (items) => items[Math.floor(random() * items.length)];

export function searchBothWays(root, { goal, depthLimit, expand, plant, holds, isFull }) {
	const sides = [root, plant(goal)].map((node) => ({
		layer: [node],
		reached: new Map([[node.key, node]])
	}));
	if (isFull()) return { limit: 'nodes' };
	for (let turn = 0; turn !== depthLimit; turn++) {
		const [own, other] = turn % 2 === 0 ? sides : sides.toReversed();
		for (let left = own.layer.length; left > 0; left--) {
			const discards = ({ key }) => own.reached.has(key);
			for (const child of expand(own.layer.shift(), { discards })) {
				const twin = other.reached.get(child.key);
				if (twin) {
					holds(own.layer.length + other.layer.length - 1);
					return { found: turn % 2 === 0 ? joined(child, twin) : joined(twin, child) };
				}
				own.reached.set(child.key, child);
				own.layer.push(child);
				holds(own.layer.length + other.layer.length - 1);
				if (isFull()) break;
			}
			holds(own.layer.length + other.layer.length);
			if (isFull()) return { limit: 'nodes' };
		}
	}
	return { limit: 'depth' };
}

/** Carries a path from the start on to the goal, back along one from the goal. */
function joined(forward, { parent, move, g }) {
	if (!parent) return forward;
	return joined({ parent: forward, move: OPPOSITE[move], g: forward.g + g - parent.g }, parent);
}

function beam(root, { beamWidth = 3, depthLimit, expand, holds, isFull, isGoalAt }) {
	for (let layer = [root]; ;) {
		let children = [];
		while (layer.length > 0) {
			const node = layer.shift();
			if (isGoalAt('expansion', node)) return { found: node };
			if (node.depth === depthLimit) {
				if (layer.length === 0) return { limit: 'depth' };
				continue;
			}
			for (const child of expand(node)) {
				const found = isGoalAt('generation', child);
				if (!found) children.push(child);
				if (!found && !isFull()) continue;
				holds(layer.length + children.length);
				return found ? { found: child } : { limit: 'nodes' };
			}
			if (layer.length === 0)
				children = children.sort((a, b) => below(b, a) - below(a, b)).slice(0, beamWidth);
			holds(layer.length + children.length);
		}
		if (children.length === 0) return { stuck: true };
		layer = children;
	}
}

function climbing(node, options) {
	const { climb, sideways = 0, seed = 1, depthLimit, expand, holds, isFull, isGoalAt } = options;
	const any = anyBy(seededRandom(seed));
	for (let [restarts, level, walk] = [options.restarts ?? 0, 0, 0]; ; holds(1)) {
		if (isGoalAt('expansion', node)) return { found: node };
		if (node.depth === depthLimit) return { limit: 'depth' };
		const children = [];
		for (const child of expand(node, { pick: walk > 0 && any })) {
			const found = isGoalAt('generation', child);
			if (!found) children.push(child);
			if (found || isFull()) {
				holds(children.length);
				return found ? { found: child } : { limit: 'nodes' };
			}
			if (climb === 'first' && below(child, node)) break;
		}
		const lower = children.filter((child) => below(child, node));
		const equal = children.find((child) => !below(node, child));
		if (walk > 0) [node, walk] = [children[0], walk - 1];
		else if (lower.length > 0)
			[node, level] = [lower.find((child) => !lower.some((other) => below(other, child))), 0];
		else if (equal && level < sideways) [node, level] = [equal, level + 1];
		else if (restarts-- > 0) [node, level, walk] = [any(children), 0, node.board.cells.length - 1];
		else return { stuck: true };
	}
}

function annealing(node, { goal, cost, seed = 1, depthLimit, expand, holds, isFull }) {
	const random = seededRandom(seed);
	const meanCost = cost === 'tile' ? goal.cells.length / 2 : 1;
	for (let step = 0; ; step++) {
		if (String(node.board.cells) === String(goal.cells)) return { found: node };
		if (step === 20_000) return { stuck: true };
		if (node.depth === depthLimit) return { limit: 'depth' };
		const temperature = meanCost * 1.5 * (1 / 3) ** (step / 19_999);
		const [child] = expand(node, { pick: anyBy(random) });
		if (random() < Math.exp((node.h - child.h) / temperature)) node = child;
		holds(node === child ? 1 : 0);
		if (isFull()) return { limit: 'nodes' };
	}
}

export const LOCAL_SEARCHES = { beam, 'hill-climbing': climbing, annealing };
