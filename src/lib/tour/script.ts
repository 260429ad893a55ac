// The tour and the lessons that come with the lab keep what they show apart from what they say,
// so that every language has the same views.
import { newMoment, type Moment } from './tour.ts';

export interface Cue {
	view: string;
	/** A kind of question, or for a choice the place of the right answer, from 0. */
	ask?: 'next' | 'h' | number;
	reveal?: string;
	witness?: boolean;
}

export interface Lines {
	caption: string;
	choices?: string[];
	because?: string;
}

/** The words for some cues: a question needs its reason, and a choice its answers. */
export type LinesFor<Cues> = {
	[Name in keyof Cues]: Cues[Name] extends { ask: number }
		? Required<Lines>
		: Cues[Name] extends { ask: string }
			? Required<Omit<Lines, 'choices'>>
			: Pick<Lines, 'caption'>;
};

export function momentsOf(cues: Record<string, Cue>, lines: Record<string, Lines>): Moment[] {
	return Object.entries(cues).map(([name, { view, ask = null, ...shown }]) => {
		const { choices = [], ...said } = lines[name];
		return {
			...newMoment(view),
			...shown,
			...said,
			ask: typeof ask === 'number' ? 'choice' : ask,
			choices: choices.map((text, place) => ({ text, right: place === ask }))
		};
	});
}
