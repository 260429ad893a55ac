<!-- The one caption of a presentation: a lone search tells its step, and a race how it stands. -->
<script lang="ts">
	import Sentence from '../explain/Sentence.svelte';
	import Headline from '../Headline.svelte';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';

	const lab = getLab();
	const frame = getFrame();
	const { timeline } = lab;
	const lone = $derived(
		lab.runs.length === 1 && frame.valuesShown && !lab.lines.active ? lab.runs[0] : undefined
	);
</script>

<div class={{ lone }} data-present-caption>
	{#if lone && !timeline.playing && !timeline.atEnd}
		{#key lone}<Sentence run={lone} />{/key}
	{:else}
		<Headline />
	{/if}
</div>

<style>
	div {
		display: grid;
		flex: 1;
		align-items: center;
		padding-bottom: 0.3em;
	}
	/* As high as most sentences, so that the tree does not jump from step to step. */
	.lone {
		min-height: 2.9em;
		line-height: 1.3;
	}
</style>
