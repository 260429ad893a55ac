<!-- The puzzle, one sentence about the race, and the legend. -->
<script lang="ts">
	import Play from '@lucide/svelte/icons/play';
	import type { LabPlan } from '../settings/page.ts';
	import Headline from './Headline.svelte';
	import Legend from './Legend.svelte';
	import Boards from './setup/Boards.svelte';
	import { getLab } from './state/context.ts';
	import { getFrame } from './state/frame.svelte.ts';
	import Lazy from './ui/Lazy.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const frame = getFrame();
	const { timeline } = lab;
	const { small, presenting, sharesHeader } = $derived(frame);
	/** A tour has its own words, and the verdict would give its answers away. */
	const touring = $derived(plan.tour !== null);
	/** With no controls and no step to show, nothing else could ever start it. */
	const waits = $derived(
		lab.controls === 'none' &&
			!touring &&
			!lab.hopeless &&
			lab.settings.step === undefined &&
			!timeline.playing &&
			timeline.step === 0
	);
</script>

<div class={['top', { small, sharesHeader }]}>
	{#if touring || !presenting}<div class="setup">
			{#if frame.editing}<Lazy load={() => import('./setup/SetupBar.svelte')} props={{ plan }}>
					<Boards {plan} />
				</Lazy>{:else}<Boards {plan} />{/if}
		</div>{/if}
	<!-- A pasted order is no race. -->
	{#if !touring && !lab.host.sources}
		<div class="words">
			{#if presenting}
				<Lazy load={() => import('./present/Caption.svelte')} />
			{:else}
				<Headline />
			{/if}
			{#if waits}
				<button class="primary" onclick={() => [frame.focus(), timeline.play()]}>
					<Play size={14} fill="currentColor" />{lab.text.timeline.play}
				</button>
			{/if}
		</div>
	{/if}
	{#if !lab.hopeless}<div class="key"><Legend /></div>{/if}
</div>

<style>
	.top {
		position: relative;
		display: grid;
		flex: none;
		grid-template: 'setup words' 1fr 'setup key' auto / auto minmax(0, 1fr);
		align-items: center;
		padding: 0 4px;
	}
	.setup {
		grid-area: setup;
		margin-right: clamp(10px, 2vw, 28px);
	}
	.words {
		display: flex;
		grid-area: words;
		align-items: center;
		justify-content: space-between;
		gap: 0.6em;
	}
	.primary {
		flex: none;
	}
	.key {
		grid-area: key;
	}
	.top:not(:has(.words)) .key {
		grid-area: words / words / key / key;
	}
	.small:has(.words) {
		grid-template-areas: 'setup words' 'key key';
		row-gap: 4px;
	}
	.small .setup {
		margin-right: 10px;
	}
	.top.sharesHeader {
		display: block;
		margin-top: -3px;
	}
	/* Between the site's name and its menu. */
	.sharesHeader .setup {
		position: absolute;
		top: -47px;
		right: 38px;
		display: flex;
		height: 45px;
		margin: 0;
	}
</style>
