import type { Frame } from './state/frame.svelte.ts';
import type { Lab } from './state/lab.svelte.ts';
import { SPEEDS } from './state/timeline.svelte.ts';

export type KeyActions = Record<string, (() => unknown) | undefined>;

/** Runs the action for a key, and keeps the key from the host page, which may use it too. */
export function handleKey(event: KeyboardEvent, actions: KeyActions) {
	const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
	if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
	event.preventDefault();
	event.stopPropagation();
	action();
}

/** Whether the element in focus has its own use for a key. */
function isTaken({ key, target }: KeyboardEvent): boolean {
	if (!(target instanceof Element)) return false;
	if (target.closest('dialog')) return true;
	if (target.matches('[data-picker]') && /^(ArrowLeft|ArrowRight|Page)/.test(key)) return false;
	if (target.closest('select, textarea, input:not([data-timeline])')) return true;
	return key === ' ' && target.closest('button, summary') !== null;
}

/** What clickers send. They drive a tour even where there are no controls. */
function clickerKeys(frame: Frame, upIsNext: boolean): KeyActions {
	const [next, previous] = [() => frame.go('next'), () => frame.go('previous')];
	return {
		PageDown: next,
		PageUp: previous,
		ArrowRight: next,
		ArrowLeft: previous,
		...(frame.presenting && {
			' ': next,
			ArrowDown: next,
			ArrowUp: previous,
			Escape: () => frame.present(false)
		}),
		...(upIsNext && { ArrowUp: next, ArrowDown: previous })
	};
}

function playbackKeys(lab: Lab, frame: Frame): KeyActions {
	const { timeline } = lab;
	const shiftSpeed = (way: number) => () => {
		const speeds = way > 0 ? SPEEDS : SPEEDS.toReversed();
		const speed = speeds.find((speed) => speed !== 'auto' && (speed - timeline.rate) * way > 0);
		if (speed) lab.adjust({ speed });
	};
	return {
		' ': () => frame.togglePlay(),
		k: () => frame.togglePlay(),
		',': () => frame.step('previous'),
		'.': () => frame.step('next'),
		Home: () => timeline.seek(0),
		End: () => timeline.seek(Infinity),
		'[': shiftSpeed(-1),
		']': shiftSpeed(1),
		n: () => lab.nextLayer(),
		e: frame.presenting ? undefined : () => frame.toggleExplain(),
		l: () => lab.lines.switch('on'),
		q: () => lab.lines.switch('asks'),
		u: () => lab.lines.switch('until'),
		m: lab.guest ? undefined : () => (lab.dialog = { name: 'tour', add: true }),
		p: () => frame.present(!frame.presenting)
	};
}

export function handleLabKey(event: KeyboardEvent, lab: Lab, frame: Frame) {
	// Seen from outside a shadow root, typing in a field looks like any other key press.
	if (isTaken(event)) return event.stopPropagation();
	// A dialog that has arrived hears Esc itself.
	if (lab.dialog && event.key === 'Escape')
		return handleKey(event, { Escape: () => (lab.dialog = null) });
	const controlled = lab.controls !== 'none';
	if (lab.runs.length === 0 || !(controlled || lab.settings.tour || frame.presenting)) return;
	const leap = (steps: number) => () => lab.timeline.move(steps);
	handleKey(event, {
		...(controlled && playbackKeys(lab, frame)),
		...clickerKeys(frame, event.target instanceof HTMLInputElement && !frame.presenting),
		...(controlled && event.shiftKey && { ArrowLeft: leap(-10), ArrowRight: leap(10) })
	});
}
