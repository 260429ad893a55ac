<!-- Tells a screen reader about each step taken by hand, and each node walked to. -->
<script lang="ts">
	import { plainSentence } from '../text/story.ts';
	import { getLab } from './state/context.ts';
	import { storyOf } from './state/queries.svelte.ts';

	const lab = getLab();
	const run = $derived(lab.timeline.playing ? undefined : lab.inspection.focused);
	const story = storyOf(lab, () => run);

	$effect(() => {
		if (!run || !story.current) return;
		lab.announcement = plainSentence(story.current, run.trace, lab.text);
	});
</script>

<p class="unseen" aria-live="polite" aria-atomic="true" data-announcement>{lab.announcement}</p>
