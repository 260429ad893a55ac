<!-- The means to answer one moment's question, of whichever kind. -->
<script lang="ts">
	import { TOUR_WORDS } from '../../text/tour.ts';
	import { LETTERS, markH } from '../../tour/question.ts';
	import { choicesOf, settingsOf } from '../../tour/view.ts';
	import type { Lab } from '../state/lab.svelte.ts';
	import Estimate from './Estimate.svelte';
	import Options from './Options.svelte';
	import type { Playback } from './playback.svelte.ts';

	interface Props {
		lab: Lab;
		playback: Playback;
		index: number;
		/** The side of a tile, in pixels. */
		pitch?: number;
	}
	let { lab, playback, index, pitch = 24 }: Props = $props();
	const words = $derived(TOUR_WORDS[lab.language].question);
	const moment = $derived(playback.moments[index]);
	const question = $derived(playback.questionAt(index));
	const answer = $derived(playback.answers.get(index));
	const answered = $derived(answer !== undefined);
	const isMistake = (given: number) => answer?.verdict === 'wrong' && answer.given === given;
</script>

{#if moment.ask === 'choice'}
	{const choices = $derived(choicesOf(moment))}
	<Options
		options={choices.map((choice, place) => ({ ...choice, mistaken: isMistake(place) }))}
		{answered}
		{words}
		onchoose={(given) =>
			playback.answer(index, { given, verdict: choices[given].right ? 'right' : 'wrong' })}
	/>
{:else if question?.ask === 'next'}
	{const { trace, candidates, next } = $derived(question)}
	{const hidden = $derived(settingsOf(moment).values === 'hidden')}
	<Options
		options={candidates.map((node, place) => ({
			letter: LETTERS[place],
			text: hidden ? '' : lab.text.names.sum(trace, node),
			spoken: lab.text.names.node(trace.numberOf(node)),
			right: node === next,
			mistaken: isMistake(node)
		}))}
		{answered}
		{words}
		onchoose={(place) => playback.pick(candidates[place], index)}
	/>
{:else if question?.ask === 'h'}
	<Estimate
		{question}
		{answered}
		{words}
		{pitch}
		ongive={(given) => playback.answer(index, { given, verdict: markH(question, given) })}
	/>
{/if}
