import { escapeLatex, needsOf } from '../text/latex.ts';

/** `\card{above}{tiles}{below}`, for boards of this many columns. */
export const cardCommand = (columns: number) =>
	String.raw`\newcommand{\card}[3]{{\setlength{\tabcolsep}{2.5pt}\shortstack{\tiny #1\\
  \begin{tabular}{*{${columns}}{c}}#2\end{tabular}\\\scriptsize #3}}}`;

export const card = (above: string, rows: number[][], below: string) =>
	`\\card{${escapeLatex(above)}}{${rows.map((row) => row.map((tile) => tile || '').join('&')).join('\\\\')}}{${escapeLatex(below)}}`;

/** A page as large as its figure, under a title and its notes. */
export function latexDocument([title, ...notes]: string[], preamble: string, figure: string) {
	const lines = [
		`\\textbf{${escapeLatex(title)}}\\\\`,
		...notes.map((note) => `{\\scriptsize ${escapeLatex(note)}}\\\\`)
	].join('\n');
	const { program, preamble: packages } = needsOf(lines + figure) ?? {
		program: 'pdflatex',
		preamble: []
	};
	return String.raw`% !TeX program = ${program}
\documentclass[border=6pt]{standalone}
${[...packages, preamble].join('\n')}
\begin{document}
\begin{tabular}{@{}c@{}}
${lines}[6pt]
${figure}
\end{tabular}
\end{document}
`;
}
