import { answers } from './answers.ts';
import { panelList } from './panels.ts';
import { LANGUAGES, SEED, setting } from './schema.ts';
import { anyText, between, language, oneOf, orWord, positive, truth, whole } from './values.ts';
import { cameras, node } from './view.ts';

export const MAX_PANELS = 4;

/** What the page adds. A default of null depends on where the lab stands. */
export const PAGE_SETTINGS = {
	panels: setting(panelList(MAX_PANELS), null),
	step: setting(orWord(whole, 'end', Infinity), null),
	autoplay: setting(truth, null),
	loop: setting(truth, false),
	speed: setting(orWord(positive, 'auto', 'auto' as const), 'auto'),
	mode: setting(oneOf(['explore', 'practice', 'present']), 'explore'),
	layout: setting(oneOf(['auto', 'shared', 'separate', 'rings']), 'auto'),
	zoom: setting(cameras, null),
	select: setting(node, null),
	explain: setting(oneOf(['step', 'node', 'compare']), null),
	line: setting(orWord(between(1, Infinity, true), 'end', Infinity), null),
	quiz: setting(truth, false),
	values: setting(oneOf(['shown', 'hidden']), 'shown'),
	tour: setting(anyText, null),
	moment: setting(between(1, Infinity, true), 1),
	level: setting(between(1, 3, true), 1),
	seed: SEED,
	answers: setting(answers, null),
	controls: setting(oneOf(['full', 'playback', 'none']), null),
	height: setting(orWord(between(200, 4000, true), 'auto', 'auto' as const), null),
	lang: setting(language(LANGUAGES), null),
	theme: setting(oneOf(['auto', 'light', 'dark']), 'auto')
};
