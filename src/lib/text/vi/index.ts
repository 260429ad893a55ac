import type { Dictionary } from '../index.ts';
import { readingNotes } from './board-problems.ts';
import { explain } from './explain.ts';
import { formats } from './formats.ts';
import { lab, legend, panel, solution, timeline, tree, verdict } from './lab.ts';
import { names } from './names.ts';
import { practice } from './practice.ts';
import { problems } from './problems.ts';
import { options, setup, unsolvable } from './setup.ts';
import { code, story } from './story.ts';

export const vi: Dictionary = {
	...formats,
	punctuation: { comma: ', ', colon: ': ', semicolon: '; ', stop: '.' },
	problems,
	readingNotes,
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
	story,
	code,
	practice
};
