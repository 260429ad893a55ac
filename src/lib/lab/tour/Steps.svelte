<!-- Back, the place, and Next. -->
<script lang="ts">
	import ChevronLeft from '@lucide/svelte/icons/chevron-left';
	import ChevronRight from '@lucide/svelte/icons/chevron-right';
	import Eye from '@lucide/svelte/icons/eye';
	import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
	import type { TourWords } from '../../text/tour.ts';
	import type { Playback } from './playback.svelte.ts';

	let { playback, words }: { playback: Playback; words: TourWords } = $props();
	const { index, moments, asking } = $derived(playback);
	const atEnd = $derived(index === moments.length - 1 && !asking);
	const [Icon, label] = $derived.by(() => {
		if (asking) return [Eye, words.showAnswer] as const;
		return atEnd ? ([RotateCcw, words.again] as const) : ([ChevronRight, words.next] as const);
	});
</script>

<div>
	<button
		type="button"
		title={words.previous}
		aria-label={words.previous}
		aria-disabled={index === 0 && !playback.answers.has(0)}
		onclick={() => playback.previous()}
	>
		<ChevronLeft size="1.2em" />
	</button>
	<span role="img" aria-label={words.place(index + 1, moments.length)}>
		{index + 1}/{moments.length}
	</span>
	<button
		type="button"
		class={{ primary: !asking && !atEnd }}
		title={label}
		aria-label={label}
		onclick={() => (atEnd ? playback.restart() : playback.next())}
	>
		<Icon size="1.2em" />
	</button>
</div>

<style>
	div {
		display: flex;
		align-items: center;
		gap: 0.3em;
	}
	span {
		min-width: 3em;
		color: var(--muted);
		text-align: center;
	}
	button {
		width: max(2.6em, 44px);
		min-height: max(2.2em, 36px);
		padding: 0;
	}
	[aria-disabled='true'] {
		background: var(--surface);
		opacity: 0.4;
		cursor: default;
	}
</style>
