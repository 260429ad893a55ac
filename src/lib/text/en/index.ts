import { word } from '../../puzzle/input-error.ts';
import type { ReadingNote } from '../../puzzle/read/index.ts';
import { kebabCase } from '../../settings/schema.ts';
import { readingNotes } from './board-problems.ts';
import { explain } from './explain.ts';
import { lab, legend, panel, solution, timeline, tree, verdict } from './lab.ts';
import { names } from './names.ts';
import { number } from './numbers.ts';
import { describeProblem, type Problem } from './problems.ts';
import { options, setup, unsolvable } from './setup.ts';
import { site } from './site.ts';
import { examples } from './examples.ts';

export const en = {
	number,
	problem: (problem: Problem) => describeProblem(problem, kebabCase),
	readingNote: (note: ReadingNote) => word(readingNotes, note),
	names,
	lab,
	verdict,
	panel,
	tree,
	legend,
	timeline,
	solution,
	setup,
	unsolvable,
	options,
	explain,
	site,
	examples
};
