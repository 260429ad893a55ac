// Between a moment and the lab's settings.
import { attempt } from '../puzzle/attempt.ts';
import { labFromQuery, labQuery, patched, type LabSettings } from '../settings/lab.ts';
import { planLab } from '../settings/page.ts';
import type { SettingProblem } from '../settings/problems.ts';
import { lineProblemOf } from './format.ts';
import type { MomentProblem } from './problems.ts';
import { changed, type Moment } from './tour.ts';

/** These belong to the page or the visitor, and so are the same at every moment. */
const AROUND_THE_TOUR = ['tour', 'moment', 'mode', 'controls', 'height', 'lang', 'theme'] as const;

/** `settings`, but with what belongs to the page taken from `page`. */
export const onPage = (settings: LabSettings, page: LabSettings) =>
	patched(settings, Object.fromEntries(AROUND_THE_TOUR.map((name) => [name, page[name]])));

/** The view of a moment that shows these settings. */
export const viewOf = (settings: LabSettings) =>
	labQuery(onPage(settings, {})).replace(/^#?\?/, '');

/** What the lab shows at a moment, before or after its answer. */
export function settingsOf({ view, ask, reveal }: Moment, answered = false): LabSettings {
	let settings = onPage(labFromQuery(answered ? changed(view, reveal) : view), {});
	// A moment waits for the lecturer, where the same link would play.
	settings = { autoplay: false, ...settings };
	if (!ask || ask === 'choice') return settings;
	// OPEN and the inspector would give the answer away, and so would playing on.
	if (!answered)
		return patched(settings, {
			autoplay: false,
			explain: undefined,
			line: undefined,
			quiz: undefined,
			...(ask === 'h' && { values: 'hidden' })
		});
	const stays = ask === 'h' || 'step' in labFromQuery(reveal);
	return stays ? settings : { ...settings, step: (settings.step ?? 0) + 1 };
}

/** The panel that a question or a mark is about: that of the selected node, or else the first. */
export const panelOf = (settings: LabSettings) => settings.select?.panel ?? 0;

export type Fault = { moment: MomentProblem } | { setting: SettingProblem };

/** What is wrong with a moment, as far as can be told without searching. */
export function faultOf(moment: Moment): Fault | undefined {
	const unread = lineProblemOf(moment) ?? viewProblemOf(moment) ?? questionProblemOf(moment);
	if (unread) return { moment: unread };
	const [before, after] = [false, true].map((answered) =>
		attempt(() => planLab(settingsOf(moment, answered)))
	);
	const problem = before.problem ?? after.problem;
	if (problem) return { setting: problem as SettingProblem };
	const settings = settingsOf(moment);
	const task = before.value?.panels[panelOf(settings)]?.task;
	if (!task) return { moment: { code: 'no-such-node' } };
	if (moment.ask === 'h' && !task.heuristic) return { moment: { code: 'no-heuristic' } };
	if (moment.ask === 'next' && settings.step === Infinity)
		return { moment: { code: 'nothing-next' } };
}

function viewProblemOf({ view, reveal }: Moment): MomentProblem | undefined {
	const given = [view, reveal].find((query) => query && !labQuery(labFromQuery(query)));
	if (given) return { code: 'not-a-view', given };
}

function questionProblemOf(moment: Moment): MomentProblem | undefined {
	const choices = choicesOf(moment);
	if (!moment.ask && (moment.because || moment.reveal)) return { code: 'no-question' };
	if (moment.ask !== 'choice') return choices.length > 0 ? { code: 'stray-choices' } : undefined;
	if (choices.length < 2) return { code: 'few-choices' };
	if (!choices.some(({ right }) => right)) return { code: 'no-right-choice' };
}

export const choicesOf = ({ choices }: Moment) => choices.filter(({ text }) => text.trim() !== '');
