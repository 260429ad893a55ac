import aStarPackage from 'a-star';
import { range } from 'd3';
import { ms, race, times } from './timing.js';

function withPackage({ cells }) {
	const away = (from, to) =>
		Math.abs((from % 3) - (to % 3)) + Math.abs(Math.floor(from / 3) - Math.floor(to / 3));
	const estimate = (board) =>
		board.reduce((total, tile, cell) => total + (tile && away(tile, cell)), 0);
	const around = range(9).map((blank) => range(9).filter((cell) => away(blank, cell) === 1));
	const { cost } = aStarPackage({
		start: cells,
		isEnd: (board) => board.every((tile, cell) => tile === cell),
		neighbor(board) {
			const blank = board.indexOf(0);
			return around[blank].map((cell) => board.with(blank, board[cell]).with(cell, 0));
		},
		distance: () => 1,
		heuristic: estimate,
		hash: (board) => board.join('')
	});
	return { length: cost };
}

export async function measurePeer({ agree, solveAll, uniform }) {
	const boards = uniform(3, 100);
	const contenders = [() => solveAll(boards), () => boards.map(withPackage)];
	agree(...contenders.map((run) => run()), 'length');
	const [ours, theirs] = await race(contenders, 5);
	return ['npm a-star, the 100 eight-puzzles', `${ms(theirs)}: ${times(theirs / ours)} our time`];
}
