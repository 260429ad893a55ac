import { stepStory } from '../../trace/step-story.ts';
import { computed } from '../state/computed.svelte.ts';
import type { Lab } from '../state/lab.svelte.ts';
import type { Run } from '../state/run.svelte.ts';

/** The story of the step on screen, for whichever run `subject` gives. */
export const storyOf = (lab: Lab, subject: () => Run | undefined) =>
	computed(
		lab.scheduler,
		() => ((subject()?.lastStep ?? -1) >= 0 ? subject() : null),
		(run) => {
			void run.result; // the goal is marked on the last step
			return stepStory(run.trace, lab.drawnStep(run));
		}
	);
