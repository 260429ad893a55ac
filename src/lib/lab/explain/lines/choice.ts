import type { Trace } from '../../../trace/trace.ts';

/** Whether the next node is chosen among waiting ones. Other searches have told it by then. */
export const hasChoice = ({ facts }: Trace) =>
	facts.keeps === 'frontier' || facts.keeps === 'layer';
