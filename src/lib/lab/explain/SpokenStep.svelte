<script lang="ts">
	import { plainSentence } from '../../text/story.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { storyOf } from './story-of.ts';

	const lab = getLab();
	const frame = getFrame();
	// The view of the lines speaks for itself.
	const silent = $derived(lab.timeline.playing || lab.lines.stepper !== null);
	const run = $derived(silent ? undefined : lab.inspection.focused);
	const story = storyOf(lab, () => run);
	/** Whether something newer than the step was said while this part was on its way. */
	let isLate = lab.announcement !== '';

	$effect(() => {
		if (!run || !story.current) return;
		const said = plainSentence(story.current, run.trace, lab.text, frame.valuesShown);
		if (!isLate) lab.announcement = said;
		isLate = false;
		return () => lab.announcement === said && (lab.announcement = '');
	});
</script>
