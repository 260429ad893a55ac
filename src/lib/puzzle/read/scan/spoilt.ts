import type { Shape } from '../../board.ts';
import { digitsIn, endOf, isNumber, isWord, type Item } from './items.ts';

/** A run of tiles with a letter in the place of one, as in `0I3425786`. */
const hasSlip = (items: Item[], size: number) =>
	items.length <= 3 &&
	items.every(({ kind }) => kind !== 'mark') &&
	digitsIn(items) === size - 1 &&
	endOf(items[items.length - 1]) - items[0].at === size;

/** Whether what is left of a line looks like a board or a row, rather than a heading or a total. */
export function looksLikeTiles(
	items: Item[],
	{ rows, cols }: Shape,
	besideBoard: boolean
): boolean {
	const size = rows * cols;
	const nearly = Math.max(size - 2, 4);
	const isLongRun = ({ text }: Item) =>
		!text.includes('.') && text.length >= size - 1 && new Set(text).size >= nearly;
	let [longest, stretch] = [0, 0];
	for (const item of items) {
		if (isNumber(item) && size > 6 && isLongRun(item)) return true;
		if (isNumber(item)) longest = Math.max(longest, ++stretch);
		else if (isWord(item) || item.text === ':' || item.text === '=') stretch = 0;
	}
	if (longest >= nearly) return true;
	if (!besideBoard && hasSlip(items, size)) return true;
	if (besideBoard || items.some((item) => isWord(item) && item.text.length > 1)) return false;
	// Numbers that are joined to letters are names, as in the header “c0,c1,c2”.
	const numbers = items.filter(
		(item, index) =>
			isNumber(item) && !(items[index - 1]?.kind === 'word' && endOf(items[index - 1]) === item.at)
	);
	if (items.some(({ text }) => text === ':' || text === '=')) return false;
	return numbers.length > 1 || /^\d{3,}$|^\d{2,}\.\d{4,}$/.test(numbers[0]?.text ?? '');
}
