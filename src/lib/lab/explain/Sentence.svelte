<!-- The sentence of the step on screen. -->
<script lang="ts">
	import { explainWords } from '../../text/explain.ts';
	import { storySentence } from '../../text/story.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import Linked from './Linked.svelte';
	import { storyOf } from './story-of.ts';

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const frame = getFrame();
	const story = storyOf(lab, () => run);
</script>

<p data-step-sentence>
	{#if run.truncated && lab.timeline.step > run.lastStep}
		{explainWords(lab.text).beyondRecord(run.lastStep)}
	{:else if story.current}
		<Linked {run} phrase={storySentence(story.current, run.trace, lab.text, frame.valuesShown)} />
	{/if}
</p>
