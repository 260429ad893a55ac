// The words for bad input, which a good link does without.
import type { Wordings } from '../puzzle/input-error.ts';
import type { ReadingNote } from '../puzzle/read/index.ts';
import { kebabCase, type Language } from '../settings/schema.ts';
import { readingNotes as enNotes } from './en/board-problems.ts';
import { problems as en } from './en/problems.ts';
import { readingNotes as viNotes } from './vi/board-problems.ts';
import { problems as vi } from './vi/problems.ts';
import { readingNotes as zhNotes } from './zh/board-problems.ts';
import { problems as zh } from './zh/problems.ts';
import type { Dictionary } from './index.ts';
import { describeProblem, type Problem } from './problem.ts';

export const problemIn = (text: Dictionary, problem: Problem) =>
	describeProblem(problem, { en, vi, zh }[text.language as Language], kebabCase);

export const notesIn = (text: Dictionary): Wordings<ReadingNote> =>
	({ en: enNotes, vi: viNotes, zh: zhNotes })[text.language as Language];
