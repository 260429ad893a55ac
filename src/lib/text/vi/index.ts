import type { Dictionary } from '../index.ts';
import { failures } from './failures.ts';
import { formats } from './formats.ts';
import { lab } from './lab.ts';
import { names } from './names.ts';
import { options } from './options.ts';
import { legend, panel, solution, timeline, verdict } from './panel.ts';
import { setup } from './setup.ts';
import { story } from './story.ts';
import { tree } from './tree.ts';

export const vi: Dictionary = {
	language: 'vi',
	...formats,
	punctuation: { comma: ', ', colon: ': ', semicolon: '; ', stop: '.' },
	failures,
	names,
	lab,
	verdict,
	panel,
	tree,
	legend,
	timeline,
	solution,
	setup,
	options,
	story
};
