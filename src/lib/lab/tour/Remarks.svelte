<!-- What is said besides a caption: the verdict on an answer, its reason, and where n stands. -->
<script lang="ts">
	import { TOUR_WORDS } from '../../text/tour.ts';
	import type { Lab } from '../state/lab.svelte.ts';
	import type { Playback } from './playback.svelte.ts';

	let { lab, playback, index }: { lab: Lab; playback: Playback; index: number } = $props();
	const words = $derived(TOUR_WORDS[lab.language]);
	const answer = $derived(playback.answers.get(index));
	const current = $derived(index === playback.index);
	const witness = $derived(current ? playback.witness : null);
</script>

{#if answer}
	{#if answer.verdict}
		<b class={answer.verdict} data-answer={answer.verdict}>
			{words.question.verdicts[answer.verdict]}
		</b>
	{/if}
	<span class="because">{playback.moments[index].because}</span>
{:else if current && playback.missed}
	<b>{words.question.notWaiting}</b>
{/if}
{#if witness?.proves}
	<b class="witness" data-witness>
		{witness.done ? words.witnessDone(witness.cost) : words.witness(witness.f, witness.cost)}
	</b>
{/if}

<style>
	b {
		color: var(--danger);
		font-weight: 650;
	}
	.right,
	.tied {
		color: var(--solution);
	}
	.witness {
		color: var(--accent);
	}
	.because {
		white-space: pre-line;
	}
</style>
