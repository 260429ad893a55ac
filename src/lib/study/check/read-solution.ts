import type { Board } from '../../puzzle/board.ts';
import { InputError } from '../../puzzle/input-error.ts';
import { MOVE_LETTERS } from '../../puzzle/moves.ts';
import { readBoardList } from '../../puzzle/read/list.ts';
import type { SettingProblem } from '../../settings/problems.ts';

export type WrittenSolution =
	| { notation: 'directions'; moves: number[] }
	| { notation: 'tiles'; tiles: number[] }
	| { notation: 'boards'; boards: Board[] };

const DIRECTIONS: [RegExp, string][] = [
	[/\bup\b|\bnorth\b|lên|[↑上]/giu, 'U'],
	[/\bdown\b|\bsouth\b|xuống|[↓下]/giu, 'D'],
	[/\bleft\b|\bwest\b|trái|[←左]/giu, 'L'],
	[/\bright\b|\beast\b|phải|[右]/giu, 'R']
];
const COMPASS = 'NSWE';
const FILLER = /\b(moves?|steps?|the|blank|tiles?|slide|then|and|to|go)\b|向|sang/giu;

function refuse(given: string): never {
	throw new InputError<SettingProblem>({
		code: 'bad-value',
		setting: 'solution',
		given,
		takes: { kind: 'solution' }
	});
}

/** Reads directions, tile numbers or boards, whichever the text holds. */
export function readSolution(written: string, start: Board): WrittenSolution {
	const text = written.normalize('NFKC');
	const asBoards = () => ({
		notation: 'boards' as const,
		boards: readBoardList(text, start).map(({ board }) => board)
	});
	try {
		return asBoards();
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
	}
	// A label, such as “path:”, is no part of the moves. An arrow to the right may be one, or part two.
	const unlabelled = text.replace(/#.*|^[^:=\n]*[:=]/gm, ' ');
	const spelt = DIRECTIONS.reduce(
		(rest, [pattern, letter]) => rest.replace(pattern, ` ${letter} `),
		unlabelled.replaceAll('→', /[↑↓←]/.test(text) || /^[\s,→]+$/.test(text) ? ' R ' : ' ')
	).replace(FILLER, ' ');
	const words = spelt.match(/\p{L}+/gu) ?? [];
	if (words.some((word) => /^([UDLR]+|[NSWE]+)$/i.test(word))) {
		const moves = words.flatMap((word) => {
			const alphabet = [MOVE_LETTERS, COMPASS].find((letters) =>
				[...word.toUpperCase()].every((letter) => letters.includes(letter))
			);
			return [...word.toUpperCase()].map((letter) => (alphabet ?? refuse(word)).indexOf(letter));
		});
		return { notation: 'directions', moves };
	}
	// With a blank in it, it was meant as boards, and their reader says best what is wrong.
	const numbers = spelt.match(/\d+/g) ?? [];
	const single = start.cells.length <= 10;
	const tiles = numbers
		.flatMap((number) => (single && numbers.length === 1 ? [...number] : [number]))
		.map(Number);
	if (/[_*]|\bx\b/i.test(spelt) || (single ? numbers.join('').includes('0') : tiles.includes(0)))
		return asBoards();
	if (words.length > 0 || tiles.length === 0) refuse(words[0] ?? written.trim());
	return { notation: 'tiles', tiles };
}
