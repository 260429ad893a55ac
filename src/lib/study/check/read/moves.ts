import { groups } from 'd3';
import { endOf, isNumber, isWord, type Item, type Span } from '../../../puzzle/read/scan/items.ts';
import { wordsOf } from '../../../puzzle/read/scan/labels.ts';
import type { Notation, Written } from './directions.ts';
import { FILLER, isCut, LEGEND_WORDS, MOVES_WORDS } from './words.ts';

/** Moves that may be the program's solution. */
export interface MoveList {
	moves: Written[];
	spans: Span[];
	/** Its label or heading calls it a path, a solution or the like. */
	named: boolean;
	/** Nothing else that it could be is in sight, so a fault in it is the program's. */
	plain: boolean;
	/** A word among the moves that is none. */
	stray: { line: number; text: string } | null;
}

interface MoveLine {
	line: number;
	moves: Written[];
	label: string;
	/** Other words come before or after the moves. */
	inProse: boolean;
	stray: MoveList['stray'];
}

const isOther = (item: Item) => isWord(item) && !FILLER.test(wordsOf([item]));

function readLine(items: Item[], line: number, notation: Notation): MoveLine | null {
	const moves = notation(items);
	if (moves.length === 0) return null;
	const own = new Set(moves.map(({ item }) => item));
	const first = items.indexOf(moves[0].item);
	const last = items.lastIndexOf(moves[moves.length - 1].item);
	const [before, after] = [items.slice(0, first), items.slice(last + 1)];
	const colon = before.findLastIndex(({ text }) => text === ':' || text === '=');
	const label = wordsOf(before.slice(0, colon + 1));
	const lead = before.slice(colon + 1).filter(isOther);
	const among = items
		.slice(first, last)
		.find((item) => !own.has(item) && (isOther(item) || isCut(item)));
	// A total may follow the moves, but a bare word there is likelier a mistyped move.
	const trailing = after.some(isNumber)
		? undefined
		: after.find((item) => isOther(item) || isCut(item));
	const closed = after.some(({ text, at }) => /[\])}.!(]/.test(text) && at < (trailing?.at ?? 0));
	const stray = among ?? (moves.length > 1 && !closed ? trailing : undefined);
	return {
		line,
		moves,
		label: label || wordsOf(lead),
		inProse:
			(lead.length > 0 && !MOVES_WORDS.test(wordsOf(lead))) ||
			(moves.length === 1 && Boolean(trailing)),
		stray: stray ? { line, text: stray.text } : null
	};
}

/** Lines that carry on from the one before, with no label of their own. */
function passagesOf(own: MoveLine[]): MoveLine[][] {
	const passages: MoveLine[][] = [];
	own.forEach((line, index) => {
		if (line.label === '' && own[index - 1]?.line === line.line - 1) passages.at(-1)?.push(line);
		else passages.push([line]);
	});
	return passages;
}

/** The groups of lines that may each hold a whole solution in one notation. */
export function moveLists(lines: Item[][], notation: Notation): MoveList[] {
	const own = lines.flatMap((items, index) =>
		items.length > 0 ? (readLine(items, index + 1, notation) ?? []) : []
	);
	const isAllThereIs = lines.filter(({ length }) => length > 0).length === own.length;

	function listOf(group: MoveLine[], isWhole: boolean): MoveList {
		const [first, last] = [group[0].line, group[group.length - 1].line];
		const moves = group.flatMap(({ moves }) => moves);
		const above = lines
			.slice(Math.max(first - 3, 0), first - 1)
			.findLast(({ length }) => length > 0);
		const label = group[0].label || wordsOf(above ?? []);
		const named = MOVES_WORDS.test(label);
		const isLegend =
			LEGEND_WORDS.test(label) && new Set(moves.map(({ value }) => value)).size === moves.length;
		const members = new Set(group.map(({ line }) => line));
		const between = lines.slice(first, last).flatMap((items, index) => {
			const odd = items.filter((item) => isOther(item) || isCut(item));
			const isLone =
				odd.length === 1 && !items.some((item) => item.text === ':' && item.at > odd[0].at);
			return isLone && !members.has(first + index + 1)
				? { line: first + index + 1, text: odd[0].text }
				: [];
		});
		const stray = group.find(({ stray }) => stray)?.stray ?? between[0] ?? null;
		return {
			moves,
			spans: group.map(({ line, moves }) => ({
				line,
				from: moves[0].item.at,
				to: endOf(moves[moves.length - 1].item)
			})),
			named,
			plain:
				isWhole &&
				!isLegend &&
				!group.some(({ inProse }) => inProse) &&
				(named || moves.length > 2 || isAllThereIs),
			stray
		};
	}

	const isSingle = ({ moves }: MoveLine) => moves.length === 1;
	const alike = groups(own, ({ label }) => label).map(([, group]) => group);
	// A log may print each node's path so far, and none of those is the answer.
	const isRare = new Map(
		alike.map((group) => [group[0].label, group.filter((line) => !isSingle(line)).length < 3])
	);
	const passages = passagesOf(own).filter(({ length }) => length > 1);
	const inPassage = new Set(
		passages.flatMap((passage) =>
			passage.filter((line) => !isSingle(line)).length > 1 ? passage : []
		)
	);
	return [
		...alike
			.filter((group) => group.length > 1 || isSingle(group[0]))
			.map((group) => listOf(group, group.every(isSingle))),
		...passages.map((passage) =>
			listOf(passage, passage[0].moves.length >= passage[1].moves.length || passage.every(isSingle))
		),
		...own
			.filter((line) => !isSingle(line))
			.map((line) => listOf([line], Boolean(isRare.get(line.label)) && !inPassage.has(line)))
	];
}
