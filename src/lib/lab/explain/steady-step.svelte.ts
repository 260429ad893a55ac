import { MANY_NODES } from '../../tree/limits.ts';
import type { Lab } from '../state/lab.svelte.ts';
import type { Run } from '../state/run.svelte.ts';

const STILL_MS = 200;

/** A run's step on screen, except that it stays behind while a large tree is being scrubbed. */
export function steadyStep(lab: Lab, runOf: () => Run | undefined): { readonly current: number } {
	const run = $derived(runOf());
	const onScreen = $derived(run ? lab.drawnStep(run) : -1);
	let behind = $state.raw<{ run: Run; step: number } | null>(null);
	const last = { step: -1, changedAt: -Infinity };

	$effect.pre(() => {
		const now = performance.now();
		const scrubbed = now - last.changedAt < STILL_MS && last.step >= 0 && !lab.timeline.playing;
		const catchUp = () => void ([behind, last.step] = [null, onScreen]);
		const large = onScreen >= 0 && run && run.trace.nodeCount > MANY_NODES;
		last.changedAt = now;
		if (!scrubbed || !large) return catchUp();
		behind = { run, step: Math.min(last.step, run.lastStep) };
		const timer = setTimeout(catchUp, STILL_MS);
		return () => clearTimeout(timer);
	});

	const current = $derived(behind && behind.run === run ? behind.step : onScreen);
	return {
		get current() {
			return current;
		}
	};
}
