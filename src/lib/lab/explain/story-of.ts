import { stepStory } from '../../trace/step-story.ts';
import { computed } from '../state/computed.svelte.ts';
import type { Lab } from '../state/lab.svelte.ts';
import type { Run } from '../state/run.svelte.ts';
import { steadyStep } from './steady-step.svelte.ts';

/** The story of the step on screen, for whichever run `subject` gives. */
export function storyOf(lab: Lab, subject: () => Run | undefined) {
	const step = steadyStep(lab, subject);
	return computed(
		lab.scheduler,
		() => (step.current >= 0 ? subject() : null),
		(run) => {
			void run.result; // the goal is marked on the last step
			return stepStory(run.trace, step.current);
		}
	);
}
