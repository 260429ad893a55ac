// Programs such as students write, with random conventions, formats and mistakes. They share no
// code with the checker.
import { randomLcg, shuffler } from 'd3';

export const GOALS = {
	'blank-last': [1, 2, 3, 4, 5, 6, 7, 8, 0],
	'blank-first': [0, 1, 2, 3, 4, 5, 6, 7, 8],
	spiral: [1, 2, 3, 8, 0, 4, 7, 6, 5]
};
const STEPS = { U: -3, D: 3, L: -1, R: 1 };
const OPPOSITE = { U: 'D', D: 'U', L: 'R', R: 'L' };
const NAMES = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };
const LINES = [0, 1, 2].flatMap((at) => [
	[3 * at, 3 * at + 1, 3 * at + 2],
	[at, at + 3, at + 6]
]);

const rowOf = (cell) => Math.floor(cell / 3);

function estimator({ heuristic, mistake }, goal) {
	const aim =
		mistake === 'h-for-another-goal' ? GOALS[goal[0] === 0 ? 'blank-last' : 'blank-first'] : goal;
	const home = [];
	aim.forEach((tile, cell) => (home[tile] = cell));
	const sum = (term) => (cells) => {
		let total = 0;
		for (let cell = 0; cell < 9; cell++)
			if (cells[cell] !== 0 || mistake === 'blank-counted')
				total += term(
					Math.abs(rowOf(cell) - rowOf(home[cells[cell]])),
					Math.abs((cell % 3) - (home[cells[cell]] % 3))
				);
		return total;
	};
	const manhattan = sum((rows, cols) => rows + cols);
	const conflicts = (cells, line) => {
		const homes = line
			.map((cell) => cells[cell] && line.indexOf(home[cells[cell]]) + 1)
			.filter(Boolean);
		const pairs = homes.flatMap((own, at) =>
			homes.slice(at + 1).filter((later) => later < own)
		).length;
		return mistake === 'pairwise-conflict' ? pairs : [0, 1, 1, 2][pairs];
	};
	return {
		none: () => 0,
		manhattan,
		misplaced: sum((rows, cols) => Number(rows + cols > 0)),
		'linear-conflict': (cells) =>
			LINES.reduce((h, line) => h + 2 * conflicts(cells, line), manhattan(cells)),
		'rows-and-columns': sum((rows, cols) => Number(rows > 0) + Number(cols > 0)),
		'row-conflicts': (cells) =>
			LINES.reduce((h, line, at) => h + (at % 2 ? 0 : 2 * conflicts(cells, line)), manhattan(cells))
	}[heuristic];
}

/** What comes after f in the tuples that are compared. */
const TIES = {
	none: () => [],
	counter: (node) => [node.number],
	newest: (node) => [-node.number],
	board: (node) => [node.key],
	'g-board': (node) => [node.g, node.key],
	'h-board': (node) => [node.h, node.key],
	'h-counter': (node) => [node.h, node.number],
	'g-counter': (node) => [node.g, node.number],
	path: (node) => [node.path],
	'move-counter': (node) => [node.path.slice(-1), node.number]
};
const ODD_TIES = {
	random: (node, random) => [random()],
	'board-reversed': (node) => [[...node.key].reverse().join('')],
	'blank-as-letter': (node) => [node.key.replace('0', 'x')],
	'h-newest': (node) => [node.h, -node.number],
	'blank-place': (node) => [node.key.indexOf('0'), node.number]
};

function less(a, b) {
	for (let at = 0; at < a.tuple.length; at++)
		if (a.tuple[at] !== b.tuple[at]) return a.tuple[at] < b.tuple[at];
	return false;
}

function rise(heap, at) {
	for (let up; at > 0 && less(heap[at], heap[(up = (at - 1) >> 1)]); at = up)
		[heap[at], heap[up]] = [heap[up], heap[at]];
}

function pop(heap, library) {
	const [top, last] = [heap[0], heap.pop()];
	if (heap.length === 0) return top;
	let at = 0;
	for (let child; (child = 2 * at + 1) < heap.length; at = child) {
		const right = child + 1 < heap.length;
		if (
			right &&
			(library === 'java'
				? less(heap[child + 1], heap[child])
				: !less(heap[child], heap[child + 1]))
		)
			child++;
		if (library === 'java' && !less(heap[child], last)) break;
		heap[at] = heap[child];
	}
	heap[at] = last;
	rise(heap, at);
	return top;
}

const MOST_EXPANDED = 200_000;

/** The goal node, or null, with the counts and the nodes taken. */
export function search(program, start) {
	const { algorithm, mistake, duplicates, library } = program;
	const goal = GOALS[program.goal];
	const [estimate, random] = [estimator(program, goal), randomLcg(program.seed)];
	const tie = TIES[program.ties] ?? ODD_TIES[program.ties];
	const counts = { expanded: 0, taken: 0, generated: 0, children: 0 };
	const [heap, log, closed, best] = [[], [], new Set(), new Map()];
	function add(cells, parent, move) {
		const [g, h] = [parent ? parent.g + 1 : 0, estimate(cells)];
		const f =
			mistake === 'g-left-out' || algorithm === 'greedy'
				? h
				: g + (mistake === 'h-too-high' ? 2 * h : h);
		const node = {
			cells,
			key: cells.join(''),
			g,
			h,
			f,
			parent,
			path: parent ? parent.path + move : '',
			number: counts.generated++
		};
		node.tuple = algorithm === 'bfs' ? [node.number] : [f, ...tie(node, random)];
		best.set(node.key, node);
		rise(heap, heap.push(node) - 1);
		return node;
	}
	const ending = (node) => ({
		node,
		log,
		counts: {
			...counts,
			seen: best.size,
			'with-goal': counts.expanded + 1,
			halved: counts.generated >> 1
		}
	});

	add(start);
	while (heap.length > 0 && counts.expanded < MOST_EXPANDED) {
		const node = pop(heap, library);
		counts.taken++;
		const isCopy = ['closed', 'closed-taken'].includes(duplicates)
			? closed.has(node.key)
			: duplicates === 'cheapest' && best.get(node.key) !== node;
		if (!isCopy || program.logsCopies) log.push(node);
		if (isCopy) continue;
		if (node.key === goal.join('')) return ending(node);
		closed.add(node.key);
		counts.expanded++;
		const blank = node.cells.indexOf(0);
		for (const move of program.shuffles ? shuffler(random)([...'UDLR']) : program.moveOrder) {
			const from = blank + STEPS[move];
			const leavesRow = 'LR'.includes(move) && rowOf(from) !== rowOf(blank);
			if (from < 0 || from > 8 || (leavesRow && mistake !== 'row-wrap')) continue;
			const cells = node.cells.with(blank, node.cells[from]).with(from, 0);
			const key = cells.join('');
			const twin = best.get(key);
			counts.children++;
			if (duplicates === 'first' && twin) continue;
			if (duplicates === 'parent' && key === node.parent?.key) continue;
			if (['closed', 'closed-children'].includes(duplicates) && closed.has(key)) continue;
			if (['cheapest', 'in-place'].includes(duplicates) && twin?.g <= node.g + 1) continue;
			if (duplicates === 'in-place' && twin) {
				Object.assign(twin, {
					g: node.g + 1,
					f: node.g + 1 + twin.h,
					parent: node,
					path: node.path + move
				});
				twin.tuple = [twin.f, ...tie(twin, random)];
				rise(heap, heap.indexOf(twin));
				continue;
			}
			const child = add(cells, node, move);
			if (program.testsChildren && key === goal.join('')) return ending(child);
		}
	}
	return ending(null);
}

const rows = (cells) => [0, 3, 6].map((at) => cells.slice(at, at + 3));
const BOARDS = [
	(cells) => cells.join(''),
	(cells) => cells.join(' '),
	(cells) => `(${cells.join(', ')})`,
	(cells) => JSON.stringify(rows(cells)),
	(cells) =>
		`\n${rows(cells)
			.map((row) => row.join(' '))
			.join('\n')}\n`,
	(cells) =>
		`\n${rows(cells)
			.map((row) => `[${row.join(', ')}]`)
			.join('\n')}`,
	(cells) =>
		`\n${rows(cells)
			.map((row) => row.join(' ').replace('0', ' '))
			.join('\n')}\n`,
	(cells) =>
		`\n${rows(cells)
			.map((row) => row.join('\t').replace('0', '_'))
			.join('\n')}\n-----`,
	(cells) =>
		`\n+---+---+---+\n${rows(cells)
			.map((row) => `| ${row.join(' | ').replace('0', ' ')} |\n+---+---+---+`)
			.join('\n')}`,
	(cells) =>
		`\n[[${rows(cells)
			.map((row) => row.join(' '))
			.join(']\n [')}]]`,
	(cells) =>
		`\n${rows(cells)
			.map((row) => row.join('-').replace('0', 'e'))
			.join('\n')}`
];

const pathOf = (node) => (node ? [...pathOf(node.parent), node] : []);
const SOLUTIONS = [
	({ path }) => `Path: ${path}`,
	({ path }) => [...path.toLowerCase()].join(' '),
	({ path }) => `path_to_goal: [${[...path].map((move) => `'${NAMES[move]}'`).join(', ')}]`,
	({ path }) =>
		`Solution (${path.length} moves): ${[...path].map((move) => NAMES[move].toUpperCase()).join(' -> ')}`,
	({ path }) =>
		[...path].map((move, at) => `${at + 1}. Move blank ${NAMES[move].toLowerCase()}`).join('\n'),
	(node) =>
		pathOf(node)
			.slice(1)
			.map(
				({ cells, parent, path }) =>
					`Slide tile ${cells[parent.cells.indexOf(0)]} ${NAMES[OPPOSITE[path.at(-1)]].toLowerCase()}`
			)
			.join('\n'),
	(node) =>
		`Solution: ${pathOf(node)
			.slice(1)
			.map(({ cells, parent }) => cells[parent.cells.indexOf(0)])
			.join(' ')}`,
	(node, board) =>
		`Solution path:\n${pathOf(node)
			.map(({ cells }, at) => `Step ${at}: ${board(cells)}`)
			.join('\n')}`,
	(node, board) =>
		`Found it!\n${pathOf(node)
			.map(({ cells, path }) => `Move: ${NAMES[path.at(-1)] ?? 'None'}\n${board(cells)}`)
			.join('\n')}`,
	(node, board) =>
		`Route, from the end:\n${pathOf(node)
			.reverse()
			.map(({ cells }) => board(cells))
			.join('\n')}`
];
const LOGS = [
	({ cells }, board) => `Expanding ${board(cells)}`,
	({ cells }, board) => board(cells),
	({ cells, g, h, f }, board) => `Visiting (f=${f}, g=${g}, h=${h}): ${board(cells)}`,
	({ cells, g, h }, board) => `${board(cells)}\ng(n) = ${g}  h(n) = ${h}`
];
const COUNTS = [
	(count) => `Nodes expanded: ${count}`,
	(count) => `nodes_expanded = ${count}`,
	(count) => `Explored ${count.toLocaleString('en')} states in 0.031 s`,
	(count) => `${count} nodes visited, max frontier size 77`,
	(count) => `Số nút đã duyệt: ${count}`
];
const NOISE = [
	'',
	'Time: 0.02 s',
	'Solved! Max depth: 12, memory 3456 KB',
	'Finished at 2027-01-04 09:30\nRun time 12 ms'
];

/** All that the program prints for a start, which is a list of cells. */
export function outputOf(program, start) {
	const { node, log, counts } = search(program, start);
	const board = BOARDS[program.board];
	const echo = `Initial state: ${board(start)}\nGoal state: ${board(GOALS[program.goal])}`;
	const logged =
		program.log === null ? [] : log.slice(0, 20_000).map((own) => LOGS[program.log](own, board));
	return [
		...(program.echoes ? [echo] : []),
		...logged,
		...(log.length > 20_000 && program.log !== null ? ['...'] : []),
		node ? SOLUTIONS[program.solution](node, board) : 'No solution',
		...(program.count === null ? [] : [COUNTS[program.count](counts[program.counting])]),
		NOISE[program.noise]
	].join('\n');
}

const MISTAKES = {
	'blank-counted': ['manhattan', 'manhattan', 'misplaced'],
	'pairwise-conflict': ['linear-conflict'],
	'h-for-another-goal': ['manhattan'],
	'h-too-high': ['manhattan'],
	'g-left-out': ['manhattan', 'misplaced'],
	'cheaper-path-dropped': ['manhattan'],
	'row-wrap': ['manhattan']
};

/** `kind` is correct, faulty, or odd: correct, but with a convention that the checker has no model of. */
export function programFor(kind, seed) {
	const random = randomLcg(Math.imul(seed + 1, 0x9e3779b1) >>> 0);
	const pick = (options) => options[Math.floor(random() * options.length)];
	const index = ({ length }) => Math.floor(random() * length);
	const mistake = kind === 'faulty' ? pick(Object.keys(MISTAKES)) : null;
	const algorithm =
		kind === 'correct'
			? pick(['astar', 'astar', 'astar', 'astar', 'bfs', 'ucs', 'greedy'])
			: 'astar';
	const isBlind = algorithm === 'bfs' || algorithm === 'ucs';
	const drops = mistake === 'cheaper-path-dropped';
	const mayLoop = algorithm !== 'astar' || mistake !== null;
	const program = {
		seed: random(),
		kind,
		mistake,
		algorithm,
		goal: pick(['blank-last', 'blank-last', 'blank-first', 'spiral']),
		heuristic: isBlind
			? 'none'
			: pick(MISTAKES[mistake] ?? ['manhattan', 'manhattan', 'misplaced', 'linear-conflict']),
		// With the lowest g first, no cheaper path is ever found, so dropping them changes nothing.
		ties: pick(Object.keys(TIES).filter((name) => !(drops && name.startsWith('g-')))),
		library: pick(['python', 'java']),
		duplicates: drops
			? 'first'
			: pick([
					'closed',
					'closed-children',
					'closed-taken',
					algorithm === 'astar' ? 'cheapest' : 'first',
					...(mayLoop ? [] : ['parent'])
				]),
		moveOrder: shuffler(random)([...'UDLR']).join(''),
		testsChildren: random() < 0.2,
		counting: pick(['expanded', 'expanded', 'with-goal', 'taken', 'generated', 'children', 'seen']),
		board: index(BOARDS),
		solution: index(SOLUTIONS),
		log: random() < 0.3 ? index(LOGS) : null,
		logsCopies: random() < 0.3,
		count: random() < 0.85 ? index(COUNTS) : null,
		noise: index(NOISE),
		echoes: random() < 0.4,
		/** Whether the student says which algorithm and heuristic it is meant to be. Unless they do, A* without g is a correct greedy search. */
		stated: random() < 0.6 || ['g-left-out', 'h-too-high'].includes(mistake)
	};
	if (kind !== 'odd') return program;
	const oddity = pick([
		{ ties: pick(Object.keys(ODD_TIES)) },
		{ ties: pick(Object.keys(ODD_TIES)) },
		{ duplicates: 'in-place' },
		{ shuffles: true, ties: 'counter' },
		{ counting: 'halved' },
		{ heuristic: pick(['rows-and-columns', 'row-conflicts']), stated: false }
	]);
	return { ...program, ...oddity };
}

/** A* with a closed list, whose Manhattan distance includes the blank. It logs no order. */
export const countsTheBlank = () => ({
	...programFor('correct', 1),
	algorithm: 'astar',
	goal: 'blank-last',
	heuristic: 'manhattan',
	duplicates: 'closed',
	mistake: 'blank-counted',
	log: null,
	count: 0
});
