<!-- One moment of a lesson. Scrolling to it, clicking it or tabbing to it puts it in the figure. -->
<script lang="ts">
	import type { Lab } from '../../lab/state/lab.svelte.ts';
	import type { Playback } from '../../lab/tour/playback.svelte.ts';
	import Question from '../../lab/tour/Question.svelte';
	import Remarks from '../../lab/tour/Remarks.svelte';
	import { COURSES } from '../../text/lessons.ts';
	import { TOUR_WORDS } from '../../text/tour.ts';

	interface Props {
		lab: Lab;
		playback: Playback;
		index: number;
		/** The passage is being read while it crosses this line, in per cent of the window's height. */
		eyeLine: number;
	}
	let { lab, playback, index, eyeLine }: Props = $props();
	const course = $derived(COURSES[lab.language]);
	const { caption, ask } = $derived(playback.moments[index]);
	const paragraphs = $derived(caption.split('\n'));
	const current = $derived(playback.index === index);
	let passage: HTMLElement;

	const show = () => current || playback.go(index);

	$effect(() => {
		const observer = new IntersectionObserver(
			(entries) => entries[entries.length - 1].isIntersecting && show(),
			{ rootMargin: `-${eyeLine}% 0px -${100 - eyeLine}% 0px` }
		);
		observer.observe(passage);
		return () => observer.disconnect();
	});

	/** Where the browser would scroll a focused button to, another passage might take the figure. */
	function follow({ target }: FocusEvent) {
		if (!(target as Element).matches(':focus-visible') || current) return;
		passage.scrollIntoView();
		show();
	}
</script>

<li class={{ current }} bind:this={passage} onfocusin={follow}>
	<div role="presentation" onclick={show}>
		<button class="rail" title={course.show} aria-label={course.show} aria-current={current}
		></button>
		{#each paragraphs as paragraph, place (place)}
			<p>
				{#if ask && place === paragraphs.length - 1}<b>{course.predict}</b>{/if}
				{paragraph}
			</p>
		{/each}
		{#if ask}<Question {lab} {playback} {index} />{/if}
		<p aria-live="polite">
			<Remarks {lab} {playback} {index} />
		</p>
		{#if ask && !playback.answers.has(index)}
			<button class="link" onclick={() => playback.answer(index)}>
				{TOUR_WORDS[lab.language].showAnswer}
			</button>
		{/if}
	</div>
</li>

<style>
	li {
		min-height: var(--passage);
		padding: 4px 0 28px;
		scroll-margin-top: var(--reading-top);
		color: var(--muted);
		font-size: 16px;
	}
	li:first-child {
		min-height: calc(var(--passage) + 6svh);
	}
	li:last-child {
		min-height: var(--last-passage);
	}
	.current {
		color: var(--ink);
	}
	div {
		position: relative;
		padding-left: 24px;
	}
	.rail {
		position: absolute;
		inset: 0 auto 0 0;
		width: 24px;
		padding: 0;
		border: 0;
		border-left: 3px solid var(--line);
		border-radius: 0;
		background: none;
	}
	.current .rail {
		border-color: var(--accent);
	}
	p {
		margin: 0 0 10px;
		font-variant-numeric: normal;
		line-height: 1.55;
	}
	[aria-live] {
		margin: 10px 0 0;
	}
	b {
		margin-right: 4px;
		color: var(--accent);
		font-size: 13px;
		letter-spacing: 0.04em;
		text-transform: uppercase;
	}
	.link {
		min-height: 24px;
		font-size: 13px;
	}
</style>
