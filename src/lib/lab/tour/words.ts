import { word } from '../../puzzle/input-error.ts';
import { problemIn } from '../../text/problem-words.ts';
import { TOUR_WORDS } from '../../text/tour.ts';
import type { Fault } from '../../tour/view.ts';
import type { Lab } from '../state/lab.svelte.ts';

export const describeFault = (fault: Fault, { text, language }: Lab) =>
	'setting' in fault
		? problemIn(text, fault.setting)
		: word(TOUR_WORDS[language].problems, fault.moment);
