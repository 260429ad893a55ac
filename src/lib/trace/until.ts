import type { Board } from '../puzzle/board.ts';
import { inChunks, type Job } from '../puzzle/job.ts';
import { NO_NODE } from '../search/recorder.ts';
import type { BoardKeys } from './board-keys.ts';
import { SUPERSEDE } from './events.ts';
import { REPLACED, type Trace } from './trace.ts';

export const BOARD_EVENTS = ['generated', 'expanded'] as const;
export const EVENTS = [...BOARD_EVENTS, 'f-rises', 'replaced', 'reopened'] as const;
export type SearchEvent = (typeof EVENTS)[number];

export interface Wanted {
	event: SearchEvent;
	/** For the board events. */
	board?: Board;
}

/** The first recorded step after `after` in which the event happens, and the node it happens to. */
export function* nextEvent(
	{ trace, keys }: { trace: Trace; keys: BoardKeys },
	after: number,
	{ event, board }: Wanted
): Job<{ step: number; node: number } | null> {
	const { steps, notes, nodes, lastStep } = trace;
	const holds = board ? yield* keys.holders(board) : () => false;
	function superseded(step: number, whileWaiting: boolean) {
		for (let note = steps.noteEnd[step - 1]; note < steps.noteEnd[step]; note++) {
			const node = notes.node[note];
			if (notes.kind[note] === SUPERSEDE && (nodes.fate[node] === REPLACED) === whileWaiting)
				return node;
		}
		return NO_NODE;
	}
	const subjects: Record<SearchEvent, (step: number) => number> = {
		generated(step) {
			for (let node = steps.nodeEnd[step - 1]; node < steps.nodeEnd[step]; node++)
				if (holds(node)) return node;
			return NO_NODE;
		},
		expanded: (step) => (holds(steps.node[step]) ? steps.node[step] : NO_NODE),
		'f-rises': (step) =>
			trace.f(steps.node[step]) > trace.f(trace.currentAt(step - 1)) ? steps.node[step] : NO_NODE,
		replaced: (step) => superseded(step, true),
		reopened: (step) => superseded(step, false)
	};
	const subjectAt = subjects[event];
	let found = null as { step: number; node: number } | null;
	yield* inChunks(after + 1, lastStep + 1, (from, to) => {
		for (let step = from; step < to && !found; step++) {
			const node = subjectAt(step);
			if (node !== NO_NODE) found = { step, node };
		}
		return found !== null;
	});
	return found;
}
