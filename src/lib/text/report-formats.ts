import { escapeLatex, toLatex } from './latex.ts';
import { toMarkdown, type Table } from './tables.ts';

/** A table with its notes, for a report. */
export const REPORT_FORMATS = {
	markdown: (table: Table, notes: string[]) =>
		[toMarkdown(table), ...notes.map((note) => `${note}\n`)].join('\n'),
	latex: (table: Table, notes: string[]) =>
		toLatex(table) + notes.map((note) => `{\\small\\noindent ${escapeLatex(note)}\\par}\n`).join('')
};
