<!-- Answers to choose from. They keep their places, and the focus, once one is chosen. -->
<script lang="ts">
	import Check from '@lucide/svelte/icons/check';
	import X from '@lucide/svelte/icons/x';
	import type { TourWords } from '../../text/tour.ts';

	interface Option {
		letter?: string;
		text: string;
		/** For a screen reader, where the text alone would not tell the options apart. */
		spoken?: string;
		right: boolean;
		/** Chosen, and a mistake. */
		mistaken: boolean;
	}
	interface Props {
		options: Option[];
		answered: boolean;
		words: TourWords['question'];
		onchoose: (place: number) => void;
	}
	let { options, answered, words, onchoose }: Props = $props();
</script>

<div role="group" aria-label={words.answers}>
	{#each options as { letter, text, spoken, right, mistaken }, place (place)}
		<button
			type="button"
			class={{ right: answered && right, mistaken }}
			aria-disabled={answered}
			onclick={() => answered || onchoose(place)}
		>
			{#if letter}<b>{letter}</b>{/if}
			{text}
			{#if spoken}<span class="unseen">{spoken}</span>{/if}
			{#if answered && right}
				<Check size="1em" /><span class="unseen">{words.rightAnswer}</span>
			{:else if mistaken}
				<X size="1em" /><span class="unseen">{words.yourAnswer}</span>
			{/if}
		</button>
	{/each}
</div>

<style>
	div {
		display: flex;
		flex-wrap: wrap;
		gap: 0.4em;
	}
	button {
		position: relative;
		gap: 0.45em;
		min-width: 3em;
		min-height: max(2.2em, 36px);
		padding: 0.2em 0.75em;
		overflow-wrap: anywhere;
	}
	[aria-disabled='true'] {
		background: var(--surface);
		color: var(--muted);
		cursor: default;
	}
	button.right {
		border-color: var(--solution);
		box-shadow: inset 0 0 0 1px var(--solution);
		color: var(--solution);
	}
	button.mistaken {
		border-color: var(--danger);
		color: var(--danger);
	}
</style>
