import type { Recorder } from './recorder.ts';

const ignore = () => {};

/** A recorder that hears only what `events` has methods for. */
export const listenTo = (events: Partial<Recorder>): Recorder => ({
	iteration: ignore,
	node: ignore,
	expansion: ignore,
	discard: ignore,
	supersede: ignore,
	cut: ignore,
	skip: ignore,
	drop: ignore,
	detour: ignore,
	meet: ignore,
	stuck: ignore,
	end: ignore,
	full: false,
	...events
});
