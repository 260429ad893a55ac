import type { Board } from '../puzzle/board.ts';
import type { Job } from '../puzzle/job.ts';
import { MOVE_LETTERS, NO_MOVE } from '../puzzle/moves.ts';
import type { Task } from '../search/task.ts';
import { boardCell, toCsv, toMarkdown, type Table } from '../text/tables.ts';
import { toPng, toSvg } from './drawing.ts';
import type { ExportStyle } from './formats.ts';
import { card, cardCommand, latexDocument } from './latex-document.ts';
import { solutionStrip, stationsPerRow } from './solution-strip.ts';
import { rounded } from './step-table.ts';
import { rowsOf } from './tree-source.ts';
import { escapeLatex } from '../text/latex.ts';

/** One board of a solution. At the start, `move` is NO_MOVE and `moved` is 0. */
export interface Station {
	board: Board;
	move: number;
	moved: number;
	g: number;
	h: number | null;
	f: number;
	left: number;
}

export interface Solution {
	task: Task;
	title: string;
	note: string;
	stations: Station[];
	/** What `left` counts. */
	leftName: string;
}

export interface SolutionFormat {
	extension: string;
	mostMoves: number;
	write(solution: Solution, style: ExportStyle): Job<BlobPart | Promise<Blob>>;
}

export const MOST_MOVES_DRAWN = 300;

function solutionTable({ stations, leftName }: Solution, { words }: ExportStyle): Table {
	const { table, solution } = words;
	return [
		[table.step, solution.move, solution.tile, table.board, 'g', 'h', 'f', leftName],
		...stations.map(({ board, move, moved, g, h, f, left }, index) => [
			index,
			...(move === NO_MOVE ? ['', ''] : [MOVE_LETTERS[move], moved]),
			boardCell(board),
			g,
			h === null ? '' : rounded(h),
			rounded(f),
			left
		])
	];
}

function toLatexStrip(
	{ task, title, note, stations, leftName }: Solution,
	{ text, words }: ExportStyle
) {
	const perRow = stationsPerRow(stations.length, task.start.cols);
	const cards = stations.map(({ board, move, g, h, f, left }, index) => {
		const above = move === NO_MOVE ? words.solution.start : `${index}. ${text.names.move[move]}`;
		const below = text.names.costs(g, h, f).join(' · ');
		const rest = escapeLatex(`${leftName}${text.punctuation.colon}${text.number(left)}`);
		const end = (index + 1) % perRow === 0 || index + 1 === stations.length ? '\\\\[8pt]' : '&';
		return `  \\fbox{\\shortstack{${card(above, rowsOf(board), below)}\\\\\\scriptsize ${rest}}} ${end}`;
	});
	return latexDocument(
		[title, note],
		cardCommand(task.start.cols),
		`\\setlength{\\tabcolsep}{3pt}\\begin{tabular}{*{${perRow}}{c}}\n${cards.join('\n')}\n\\end{tabular}`
	);
}

const atOnce = (write: (solution: Solution, style: ExportStyle) => string) =>
	function* (solution: Solution, style: ExportStyle) {
		yield;
		return write(solution, style);
	};

const table = (extension: string, write: typeof toCsv): SolutionFormat => ({
	extension,
	mostMoves: 10_000,
	write: atOnce((solution, style) => write(solutionTable(solution, style)))
});

export const SOLUTION_FORMATS = {
	svg: {
		extension: 'svg',
		mostMoves: MOST_MOVES_DRAWN,
		write: (solution, style) =>
			toSvg(solutionStrip(solution, style), style.palette.font, solution.title)
	},
	png: {
		extension: 'png',
		mostMoves: MOST_MOVES_DRAWN,
		write: (solution, style) => toPng(solutionStrip(solution, style))
	},
	latex: { extension: 'tex', mostMoves: 100, write: atOnce(toLatexStrip) },
	csv: table('csv', toCsv),
	markdown: table('md', toMarkdown)
} satisfies Record<string, SolutionFormat>;
