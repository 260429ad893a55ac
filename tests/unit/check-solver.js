// A student's program for `slidestar test`: node check-solver.js CHANGES [BOARD]
import { readFileSync } from 'node:fs';
import { outputOf, programFor } from './check-programs.js';

const [changes, board = readFileSync(0, 'utf8')] = process.argv.slice(2);
const start = board.match(/\d/g).map(Number);
const program = {
	...programFor('correct', 1),
	...{ algorithm: 'astar', goal: 'blank-last', heuristic: 'manhattan', duplicates: 'closed' },
	...{ log: null, count: 0, solution: 2, echoes: false },
	...JSON.parse(changes)
};

if (program.crashes) throw new RangeError('off the board');
if (program.hangs) setInterval(() => {}, 1000);
else console.log(program.prints ?? outputOf(program, start));
