import { FAILED_CELL } from '../tokens.ts';
import { isNumber, isWord, type Item } from './items.ts';

export type Role = 'start' | 'goal';

/** Words that say only that a board follows, or ask for one. */
const PLAIN =
	/\b(?:the|your|our|my|a|is|was|of|enter|please|state|board|puzzle|config(?:uration)?|node|position|matrix|grid|tiles|layout|array|int|let|var|const)\b|trạng thái|bảng|状态|棋盘|局面|节点|为|是/gu;
const ROLES: [Role, RegExp][] = [
	[
		'start',
		/^(?:start(?:ing)?|initial|init|begin(?:ning)?|source|src|input|first|(?:ban|bắt|khởi)? ?đầu|初始|起始|开始|起点)$/u
	],
	[
		'goal',
		/^(?:goal|target|final|end|desired|destination|đích|mục tiêu|kết thúc|目标|最终|终止|终点)$/u
	]
];

/** The words of some items in lower case, with `goalState` as two. */
export const wordsOf = (items: Item[]) =>
	items
		.filter(isWord)
		.map(({ text }) => text.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
		.join(' ')
		.toLowerCase();

/**
 * The role that the last clause before a board gives it. The clause must say nothing else:
 * “Goal reached” and “From start to goal” head a path, and name no board.
 */
export function roleAfter(items: Item[]): Role | null {
	const lastWord = items.findLastIndex(isWord);
	const opening = items
		.slice(0, Math.max(lastWord, 0))
		.findLastIndex((item) => isNumber(item) || /^[,;:.!]$/.test(item.text));
	const name = wordsOf(items.slice(opening + 1))
		.replace(PLAIN, '')
		.trim();
	return ROLES.find(([, names]) => names.test(name))?.[0] ?? null;
}

/** The roles in a heading such as “Start    Goal”, which names the boards that stand side by side under it. */
export function rolesAcross(heading: Item[]): Role[] {
	const names = wordsOf(heading).replace(PLAIN, '').trim().split(/\s+/);
	const roles = names.flatMap((name) => ROLES.find(([, known]) => known.test(name))?.[0] ?? []);
	return names.length === 2 && roles.length === 2 && roles[0] !== roles[1] ? roles : [];
}

/** Where a comment begins. “Puzzle #2” and “#N/A” hold none. */
export function commentAt(source: string, items: Item[]): number {
	const opens = ({ text, at }: Item, index: number) => {
		const next = items[index + 1];
		const isJoined = next?.at === at + text.length;
		if ((text !== '#' && text !== '//') || source.slice(at).search(FAILED_CELL) === 0) return false;
		return !(isJoined && isNumber(next) && index > 0);
	};
	return items.find(opens)?.at ?? Infinity;
}
