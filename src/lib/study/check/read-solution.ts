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
const FILLER = /\b(moves?|steps?|the|blank|tiles?|slide|then|and|to|go|none|null)\b|向|sang/giu;
/** A comment, a label such as “path:”, a line's number, or the type in “Action.UP”. */
const NO_MOVE = /#.*|^[^:=\n]*[:=]|^ *\d+[.)](?= +\S)|\b(?:Action|Direction|Dir|Move)s?\./gm;
const BETWEEN_WORDS = /(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Za-z])_(?=[A-Za-z])/g;
const LETTERS = /^([UDLR]+|[NSWE]+)$/i;

const wordsIn = (text: string) => text.match(/\p{L}+/gu) ?? [];

/** Such as “Solution found in 5 moves”. A lone word is more likely a mistyped move. */
function isRemark(line: string) {
	const words = wordsIn(line);
	return /\d/.test(line) && words.length > 1 && !words.some((word) => LETTERS.test(word));
}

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
	const bare = text
		.replace(BETWEEN_WORDS, ' ')
		.replace(NO_MOVE, ' ')
		// An arrow to the right may be a move, or part two.
		.replaceAll('→', /[↑↓←]/.test(text) || /^[\s,→]+$/.test(text) ? ' R ' : ' ')
		// U2 is UU.
		.replace(/([UDLR])(\d\d?)/g, (_, letter, times) => letter.repeat(times));
	const spelt = DIRECTIONS.reduce(
		(rest, [pattern, letter]) => rest.replace(pattern, ` ${letter} `),
		bare
	)
		.replace(FILLER, ' ')
		.replace(/.+/g, (line) => (isRemark(line) ? '' : line));
	const words = wordsIn(spelt);
	if (words.some((word) => LETTERS.test(word))) {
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
