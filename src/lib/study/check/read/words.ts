import type { Item } from '../../../puzzle/read/scan/items.ts';
import type { Algorithm } from '../../../search/task.ts';

// Each is tried on words in lower case, parted by spaces.

export const PATH_WORDS =
	/\b(?:path|solution|route|plan|answer)\b|đường đi|lời giải|路径|解法|解答/;
export const MOVES_WORDS = new RegExp(
	`${PATH_WORDS.source}|\\b(?:moves|actions|directions|steps|sequence)\\b|các bước|步骤|移动`
);
/** Before a list of the four directions that is not a solution. */
export const LEGEND_WORDS =
	/\b(?:order|operators?|possible|legal|valid|available|actions|directions)\b|thứ tự|顺序/;
export const ORDER_WORDS =
	/\b(?:expand|visit|explor|pop|dequeu|current|select|examin|process|tak(?:e|ing)|iter)|mở rộng|duyệt|扩展|访问|当前/;
export const CHILD_WORDS =
	/\b(?:child|succ|neighbo|generat|push|add|enqueu|insert|frontier|fringe|queue|open\b|closed\b|candidate|skip|discard)|sinh|子节点|后继|生成/;

/** Words that may stand among moves. */
export const FILLER =
	/^(?:mov(?:e|es|ed|ing)|steps?|the|a|blank|empty|space|zero|tiles?|piece|number|slides?|swap|with|push|shift|then|and|to|go|goes|is|none|null|start|initial|root|goal|done|end|actions?|dir|directions?|sang|di|chuyển|ô|trống|bước|[第步向空格移动将把]+)$/;

export const SAYS_NONE =
	/\b(?:no (?:solution|path|answer)|(?:solution|path|goal) (?:was )?not found|unsolvable|not solvable|impossible|cannot be solved)\b|không (?:có|tìm thấy) (?:lời giải|đường)|无解/;

/** Marks that something was left out. */
export const isCut = ({ text }: Item) => /^(?:\.{3,}|…|⋮|omitted|truncated)$/i.test(text);

export const ALGORITHM_WORDS: [Algorithm, RegExp][] = [
	['dfs', /\b(?:dfs|depth first)\b|深度优先/],
	['greedy', /\b(?:greedy|gbfs|best first)\b|tham lam|贪/],
	['ids', /\b(?:ids|iddfs|iterative deepening)\b|迭代加深/],
	['idastar', /\bida(?: ?star)?\b/]
];
