import { lab, range } from 'd3';
import type { Board } from '../puzzle/board.ts';
import { finish } from '../puzzle/job.ts';
import { MOVE_LETTERS } from '../puzzle/moves.ts';
import { NO_NODE } from '../search/recorder.ts';
import { escapeLatex, escapeMarkup } from '../text/markup.ts';
import { BoardCursor } from '../trace/board-cursor.ts';
import { childrenOf, pathTo } from '../trace/relatives.ts';
import { EXPANDED, GOAL, STATUSES } from '../trace/trace.ts';
import type { FigureStyle, Subject } from './figure.ts';

/** What both languages say of each node of the tree. */
function describer({ trace, step }: Subject, { names }: FigureStyle['text']) {
	const boards = new BoardCursor(trace);
	const solved = trace.goal !== NO_NODE && trace.statusAt(trace.goal, step) === GOAL;
	const solution = new Set(solved ? finish(pathTo(trace, trace.goal)) : []);
	const rowsOf = ({ rows, cols, cells }: Board) =>
		range(rows).map((row) => cells.slice(row * cols, (row + 1) * cols));
	return (node: number) => ({
		name: names.node(trace.numberOf(node)),
		rows: rowsOf(boards.boardOf(node)),
		sum: names.sum(trace, node),
		move: MOVE_LETTERS[trace.nodes.move[node]],
		status: STATUSES[trace.statusAt(node, step)],
		expansion: trace.statusAt(node, step) === EXPANDED ? trace.nodes.leftAt[node] : null,
		onSolution: solution.has(node)
	});
}

const DOT_STYLES = {
	waiting: 'dashed',
	expanded: 'solid',
	replaced: 'dotted',
	cut: 'dotted',
	goal: 'solid'
};
const SOLUTION_COLOUR = '#007a56';

export function toDot(subject: Subject, { scale, text }: FigureStyle): string {
	const { trace, step, title } = subject;
	const { root, end } = trace.spanAt(step);
	const describe = describer(subject, text);
	const colours = scale.colours(false);
	const lines = range(root, end).flatMap((node) => {
		const { name, rows, sum, move, status, expansion, onSolution } = describe(node);
		const colour = colours[scale.bandOf(trace.f(node))];
		const across = (cell: string, attributes = '') =>
			`<tr><td colspan="${rows[0].length}"${attributes}>${cell}</td></tr>`;
		const table = [
			across(`<font point-size="9">${name}${expansion ? ` #${expansion}` : ''}</font>`),
			...rows.map((row) => `<tr>${row.map((tile) => `<td>${tile || ' '}</td>`).join('')}</tr>`),
			across(
				`<font color="${lab(colour).l > 56 ? 'black' : 'white'}">${escapeMarkup(sum)}</font>`,
				` bgcolor="${colour.formatHex()}"`
			)
		];
		const stress = onSolution ? `, color="${SOLUTION_COLOUR}", penwidth=3` : '';
		return [
			`${name} [style=${DOT_STYLES[status]}${stress}, label=<<table border="0" cellspacing="0">${table.join('')}</table>>];`,
			...(node === root
				? []
				: [
						`${text.names.node(trace.nodes.parent[node] - root)} -> ${name} [label=" ${move}"${stress}];`
					])
		];
	});
	const heading = [
		`graph [label=<${escapeMarkup(title)}>, labelloc=t, ordering=out, fontname=Helvetica];`,
		'node [shape=box, margin=0.03, fontname=Helvetica, fontsize=12];',
		'edge [fontname=Helvetica, fontsize=10, arrowsize=0.6];'
	];
	return `digraph search {\n${[...heading, ...lines].map((line) => `  ${line}\n`).join('')}}\n`;
}

export function toForest(subject: Subject, { text }: FigureStyle): string {
	const { trace, step, title } = subject;
	const describe = describer(subject, text);
	function branch(node: number, indent: string): string {
		const { name, rows, sum, move, status, expansion, onSolution } = describe(node);
		const tiles = rows.map((row) => row.map((tile) => tile || '').join('&')).join('\\\\');
		const options = [status, onSolution && 'solution', move && `move=${move}`].filter(Boolean);
		const content = `\\card{${name}${expansion ? ` \\#${expansion}` : ''}}{${tiles}}{${escapeLatex(sum)}}`;
		const children = childrenOf(trace, node, step).map(
			(child) => `\n${branch(child, `${indent}  `)}`
		);
		return `${indent}[{${content}}, ${options.join(', ')}${children.join('')}]`;
	}
	const columns = trace.task.start.cols;
	return String.raw`% ${title}
\documentclass[border=6pt]{standalone}
\usepackage{forest}
\newcommand{\card}[3]{\setlength{\tabcolsep}{2.5pt}\shortstack{\tiny #1\\
  \begin{tabular}{*{${columns}}{c}}#2\end{tabular}\\\scriptsize #3}}
\forestset{
  expanded/.style={}, goal/.style={double}, waiting/.style={dashed},
  replaced/.style={dotted, text=gray}, cut/.style={dotted},
  solution/.style={very thick, edge={very thick}},
  move/.style={edge label={node[midway, fill=white, inner sep=1pt, font=\tiny]{#1}}}
}
\begin{document}
\begin{forest}
  for tree={draw, rounded corners=2pt, font=\small, l sep=18pt, s sep=5pt, parent anchor=south, child anchor=north}
${branch(trace.spanAt(step).root, '  ')}
\end{forest}
\end{document}
`;
}
