<!-- How the making of a file goes. Leaving this view cancels it. -->
<script lang="ts">
	import { onDestroy } from 'svelte';
	import type { ShareWords } from '../../text/share.ts';
	import type { Maker } from './maker.svelte.ts';

	let { maker, words, doing }: { maker: Maker; words: ShareWords; doing?: string } = $props();
	let row: HTMLElement;
	onDestroy(() => maker.cancel());

	function cancel() {
		row.focus();
		maker.cancel();
	}
</script>

<div class="row" tabindex="-1" bind:this={row}>
	<span class="help" role="status">
		{maker.busy ? (doing ?? words.making) : maker.saved && words.saved(maker.saved)}
	</span>
	{#if maker.busy}
		<progress value={maker.share} aria-label={words.making}></progress>
		<button onclick={cancel}>{words.cancel}</button>
	{:else if maker.failure}
		<p class="error" role="alert">{words.failures[maker.failure.code](maker.failure.status)}</p>
	{/if}
</div>

<style>
	div {
		position: sticky;
		bottom: -18px;
		min-height: 40px;
		background: var(--surface);
		outline: none;
	}
	progress {
		flex: 1 1 60px;
		min-width: 0;
	}
</style>
