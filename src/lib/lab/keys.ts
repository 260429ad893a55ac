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
	if (target.closest('dialog, select, textarea, input:not([data-timeline])')) return true;
	return key === ' ' && target.closest('button, summary') !== null;
}

export function handleTimelineKey(event: KeyboardEvent, lab: Lab) {
	// Seen from outside a shadow root, typing in a field looks like any other key press.
	if (isTaken(event)) return event.stopPropagation();
	if (lab.runs.length === 0 || lab.controls === 'none') return;
	const { timeline } = lab;
	const by = (steps: number) => () =>
		timeline.seek(timeline.step + steps * (event.shiftKey ? 10 : 1));
	const shiftSpeed = (way: number) => () => {
		const speeds = way > 0 ? SPEEDS : SPEEDS.toReversed();
		const speed = speeds.find((speed) => speed !== 'auto' && (speed - timeline.rate) * way > 0);
		if (speed) lab.adjust({ speed });
	};
	const onSlider = event.target instanceof HTMLInputElement;
	handleKey(event, {
		' ': () => timeline.toggle(),
		k: () => timeline.toggle(),
		ArrowLeft: by(-1),
		ArrowRight: by(1),
		',': by(-1),
		'.': by(1),
		...(onSlider && { ArrowDown: by(-1), ArrowUp: by(1) }),
		Home: () => timeline.seek(0),
		End: () => timeline.seek(Infinity),
		'[': shiftSpeed(-1),
		']': shiftSpeed(1),
		n: () => lab.nextLayer(),
		e: () => (lab.inspection.open = !lab.inspection.open)
	});
}
