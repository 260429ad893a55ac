<!-- A tour as it plays: the moment's caption and question, under the trees. -->
<script lang="ts">
	import { untrack, type Snippet } from 'svelte';
	import { TOUR_WORDS } from '../../text/tour.ts';
	import type { Tour } from '../../tour/tour.ts';
	import { handleKey } from '../keys.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { Playback } from './playback.svelte.ts';
	import Question from './Question.svelte';
	import Remarks from './Remarks.svelte';
	import Steps from './Steps.svelte';
	import { describeFault } from './words.ts';

	/** A tile whose numeral is as large as the smallest text. */
	const TILE_EMS = 1.35;

	let { tour, leave }: { tour: Tour; leave: Snippet } = $props();
	const lab = getLab();
	const frame = getFrame();
	const words = $derived(TOUR_WORDS[lab.language]);
	const playback = new Playback(lab, () => tour.moments);
	const { index, moment } = $derived(playback);
	const fault = $derived(playback.faultAt(index));
	const faulty = $derived(playback.faults.flatMap((fault, at) => (fault ? `${at + 1}` : [])));
	/** The reason for an answer takes the question's place, so that there is one thing to read. */
	const explained = $derived(playback.answers.has(index) && moment.because !== '');

	// The `moment` setting and the playback follow each other, so that a reload keeps the place.
	const linked = $derived(lab.settings.moment);
	let shown = false;
	$effect(() => {
		const wanted = linked;
		untrack(() => {
			if (shown && wanted === index + 1) return;
			const { dialog } = lab;
			playback.go(Math.min(wanted ?? 1, playback.moments.length) - 1);
			// Share may have been opened while the tour was on its way.
			if (dialog?.name === 'share') lab.dialog = dialog;
			shown = true;
		});
	});
	$effect(() => {
		if (linked !== index + 1) untrack(() => lab.adjust({ moment: index + 1 }));
	});

	/** A step that is being shown line by line is finished first. */
	const press = (way: 'next' | 'previous') => () => {
		const underWay = way === 'next' && lab.runs.some((run) => lab.lines.shown(run));
		if (underWay) lab.lines.next();
		else playback[way]();
		return true;
	};
	$effect(() => frame.drive({ next: press('next'), previous: press('previous') }));

	/** In front of a class, Space and the arrows must work after a click or an answer too. */
	function release({ target, type }: Event) {
		if (frame.presenting && (type === 'submit' || (target as Element).closest('[type=button]')))
			frame.focus();
	}
	// The focus must not be lost with a question that goes away.
	let asked = $state<HTMLElement>();
	$effect.pre(() => {
		void index;
		untrack(() => asked?.matches(':focus-within') && frame.focus());
	});
</script>

<div
	class={['band', { presenting: frame.presenting }]}
	role="presentation"
	onclick={release}
	onsubmit={release}
	onkeydown={(event) => handleKey(event, { PageDown: press('next'), PageUp: press('previous') })}
>
	<p aria-live="polite" data-said>
		{#if index === 0 && tour.title}<strong>{tour.title}</strong>{/if}
		{#if !explained}
			<span class="caption">
				{moment.caption || (moment.ask && words.question.asks[moment.ask])}
			</span>
		{/if}
		<Remarks {lab} {playback} {index} />
		{#if fault}
			<span class="error">{words.badMoment(index + 1, describeFault(fault, lab))}</span>
		{:else if index === 0 && faulty.length > 0}
			<span class="error">{words.badMoments(faulty)}</span>
		{/if}
	</p>
	{#if moment.ask && !fault}
		<div class="asked" bind:this={asked}>
			{#key index}<Question {lab} {playback} {index} pitch={frame.fontSize * TILE_EMS} />{/key}
		</div>
	{/if}
	<div class="steps"><Steps {playback} {words} />{@render leave()}</div>
</div>

<style>
	.band {
		display: grid;
		grid-template: 'said steps' 1fr 'asked steps' auto / minmax(0, 1fr) auto;
		align-items: center;
		gap: 0 1em;
		min-height: 5.4em;
	}
	p {
		grid-area: said;
		max-height: 9em;
		overflow-y: auto;
		font-size: 1.15em;
		font-variant-numeric: normal;
		line-height: 1.35;
		overflow-wrap: anywhere;
	}
	.presenting p {
		font-size: 1.25em;
	}
	.caption {
		white-space: pre-line;
	}
	strong,
	.error {
		display: block;
	}
	.error {
		font-size: 0.87em;
	}
	.asked {
		grid-area: asked;
		margin-top: 0.4em;
	}
	.steps {
		display: flex;
		grid-area: steps;
		align-self: end;
		gap: 0.3em;
	}
	/* Two boards are higher than a caption, so they stand beside it. */
	@container (width >= 48em) {
		.band:has(:global(form)) {
			grid-template: 'said asked steps' 1fr / minmax(0, 1fr) auto auto;
		}
		.asked:has(:global(form)) {
			margin-top: 0;
		}
	}
	@container (width < 36em) {
		.band {
			grid-template: 'said' 1fr 'asked' 'steps' / minmax(0, 1fr);
		}
		p {
			font-size: 1.05em;
		}
		.steps {
			flex-direction: row-reverse;
			justify-content: space-between;
			margin-top: 0.4em;
		}
	}
</style>
