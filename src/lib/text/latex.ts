import { max, sum } from 'd3';
import type { Table } from './tables.ts';

const SIGNS: Record<string, string> = {
	'\\': '\\textbackslash{}',
	'~': '\\textasciitilde{}',
	'^': '\\textasciicircum{}',
	'<': '$<$',
	'>': '$>$',
	'|': '$|$',
	'×': '$\\times$',
	'·': '$\\cdot$',
	'±': '$\\pm$',
	'≥': '$\\geq$',
	'≤': '$\\leq$',
	'−': '$-$',
	'–': '--',
	'\u202f': '\\,',
	...Object.fromEntries(Array.from('&%$#_{}', (sign) => [sign, `\\${sign}`]))
};

export const escapeLatex = (text: string) => text.replace(/./gu, (sign) => SIGNS[sign] ?? sign);

const CHINESE = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;
const VIETNAMESE = /[ơưƠƯđĐ\u1ea0-\u1ef9]/;

/** What typesets `source`: the program, and lines for the preamble. pdflatex lacks these scripts' letters. */
export function needsOf(source: string) {
	if (CHINESE.test(source)) return { program: 'xelatex', preamble: ['\\usepackage{ctex}'] };
	return VIETNAMESE.test(source) ? { program: 'xelatex', preamble: [] } : null;
}

/** In points: a little less than the text of the `article` class, and the room between columns. */
const [PAGE_WIDTH, GAP] = [335, 6];
const WIDEST_CELL = 110;

/** About how wide `\small` sets a text. */
const widthOf = (text: string) =>
	sum(text, (sign) => {
		if (CHINESE.test(sign)) return 9.5;
		if (/[ .,:;()ijlft]/.test(sign)) return 3;
		return /[\p{Lu}mw+≥%×]/u.test(sign) ? 7.2 : 4.7;
	});

const wordsOf = (text: string) => text.split(/(?<=[ +*/（，、：]|,(?=\D)|\p{Script=Han}{4})/u);

function wrap(text: string, width: number): string[] {
	const lines: string[] = [];
	for (const word of wordsOf(text)) {
		const last = lines.at(-1);
		if (last !== undefined && widthOf((last + word).trim()) <= width)
			lines[lines.length - 1] += word;
		else lines.push(word);
	}
	return lines.map((line) => line.trim());
}

/** A column is as wide as its cells, and its heading is wrapped to that. */
function column([heading, ...body]: string[], side: 'l' | 'r') {
	const wanted = max([...body, ...wordsOf(heading)], (text) => widthOf(text.trim())) ?? 0;
	const wrapped = [heading, ...body].map((text) => wrap(text, Math.min(wanted, WIDEST_CELL)));
	const stacked = (lines: string[]) =>
		lines.length === 1
			? escapeLatex(lines[0])
			: `\\shortstack[${side}]{${lines.map((line) => `\\strut ${escapeLatex(line)}`).join('\\\\')}}`;
	return { side, width: GAP + (max(wrapped.flat(), widthOf) ?? 0), cells: wrapped.map(stacked) };
}

type Column = ReturnType<typeof column>;

function tabular(columns: Column[]): string {
	const [heading, ...rows] = columns[0].cells.map(
		(_, row) => `  ${columns.map(({ cells }) => cells[row]).join(' & ')} \\\\`
	);
	const sides = columns.map(({ side }) => side).join('');
	const lines = ['  \\hline', heading, '  \\hline', ...rows, '  \\hline'];
	return `\\noindent\\begin{tabular}{${sides}}\n${lines.join('\n')}\n\\end{tabular}`;
}

/** A table that fits an `article` with no package. Columns beyond the page go on below, after the rows' names. */
export function toLatex(table: Table): string {
	const columns = table[0].map((_, at) => table.map((row) => String(row[at])));
	const firstOfNumbers = columns.findIndex((cells) => !/\p{L}/u.test(cells.slice(1).join('')));
	const named = Math.min(Math.max(firstOfNumbers, 1), 2);
	const names = columns.slice(0, named).map((cells) => column(cells, 'l'));
	const rest = columns.slice(named).map((cells) => column(cells, 'r'));
	const fits = (part: Column[]) => sum([...names, ...part], ({ width }) => width) <= PAGE_WIDTH;
	const evenly = (count: number): Column[][] => {
		const size = Math.ceil(rest.length / count);
		const parts = Array.from({ length: count }, (_, at) => rest.slice(at * size, (at + 1) * size));
		return size <= 1 || parts.every(fits) ? parts : evenly(count + 1);
	};
	const body = evenly(1)
		.filter((part, at) => at === 0 || part.length > 0)
		.map((part) => tabular([...names, ...part]))
		.join('\n\\par\\medskip\n');
	const needs = needsOf(body);
	const note = needs ? `% Needs ${[needs.program, ...needs.preamble].join(' and ')}\n` : '';
	return `${note}{\\small\\setlength{\\tabcolsep}{${GAP / 2}pt}%\n${body}\\par}\n`;
}
