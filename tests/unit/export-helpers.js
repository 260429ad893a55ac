import { FORMATS } from '../../src/lib/export/formats.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { en } from '../../src/lib/text/en/index.ts';
import { SHARE_WORDS } from '../../src/lib/text/share.ts';
import { vi } from '../../src/lib/text/vi/index.ts';
import { zh } from '../../src/lib/text/zh/index.ts';
import { record } from './engine-helpers.js';

const TITLE = 'A* <b> & "2*h" 100%';
export const CLASSIC = {
	start: '283/164/705',
	goal: 'spiral',
	heuristic: 'misplaced',
	moveOrder: 'LURD',
	tieBreak: 'fifo'
};

export function subjectOf(settings, step) {
	const { trace } = record(settings);
	return { trace, step: step ?? trace.lastStep, title: TITLE, note: 'f = g + h' };
}

export function styleFor({ language = 'en', discarded = true }) {
	const tokens = ['surface', 'ink', 'muted', 'faint', 'tile', 'solution', 'accent'];
	const palette = {
		...Object.fromEntries(tokens.map((token) => [token, 'rgb(1, 2, 3)'])),
		dark: false,
		font: '"Segoe UI", sans-serif'
	};
	const words = SHARE_WORDS[language];
	const text = { en, vi, zh }[language];
	return {
		palette,
		text,
		words,
		discarded,
		layout: 'auto',
		named: true,
		values: true,
		cardKey: words.cardKey
	};
}

export const writeWith = (how, format, ...subjects) =>
	finish(FORMATS[format].write(subjects, styleFor(how)));

export const write = (format, ...subjects) => writeWith({}, format, ...subjects);
