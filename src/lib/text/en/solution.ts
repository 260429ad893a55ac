import { counted, number } from './formats.ts';
import { names } from './names.ts';

export const solution = {
	title: (name: string, length: number) => `${name}: ${counted(length, 'move')}`,
	progress: (move: number, length: number) => `Move ${number(move)} of ${number(length)}`,
	move: (tile: number, move: number) =>
		`${tile ? `tile ${tile}` : 'the blank'} goes ${names.move[move].toLowerCase()}`,
	estimate: 'h, the estimate',
	left: (exact: boolean, costed: boolean) =>
		`${costed ? 'cost' : 'moves'} ${exact ? 'really left' : 'left on this path'}`,
	position: 'Move',
	previous: 'Previous move',
	next: 'Next move',
	play: 'Play the moves',
	pause: 'Pause the moves',
	moves: 'Moves as letters',
	readAs: 'Read as moves of',
	ofBlank: 'the blank',
	ofTiles: 'the tiles',
	copy: 'Copy moves',
	export: 'Export',
	close: 'Close the solution'
};
