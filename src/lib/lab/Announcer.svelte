<!-- Tells a screen reader about each step taken by hand, and each node walked to. -->
<script lang="ts">
	import { getLab } from './state/context.ts';
	import { storyOf } from './state/queries.svelte.ts';

	const lab = getLab();
	const run = $derived(lab.timeline.playing ? undefined : lab.inspection.focused);
	const story = storyOf(lab, () => run);

	$effect(() => {
		if (!run || !story.current) return;
		const { trace } = run;
		const { explain, names } = lab.text;
		const words = explain.step
			.sentence(story.current, trace)
			.map((part) => (typeof part === 'string' ? part : names.node(trace.numberOf(part.node))));
		lab.announcement = words.join('');
	});
</script>

<p class="unseen" aria-live="polite" aria-atomic="true" data-announcement>{lab.announcement}</p>
