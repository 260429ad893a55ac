<!-- A lesson's moments as running text, and one figure that shows the moment being read. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { MediaQuery } from 'svelte/reactivity';
	import Guest from '../../lab/Guest.svelte';
	import { Lab } from '../../lab/state/lab.svelte.ts';
	import { Playback } from '../../lab/tour/playback.svelte.ts';
	import type { Moment } from '../../tour/tour.ts';
	import { settingsOf } from '../../tour/view.ts';
	import { getSite } from '../context.ts';
	import Passage from './Passage.svelte';

	let { name, moments }: { name: string; moments: Moment[] } = $props();
	const site = getSite();
	const lab = new Lab(
		{ guest: true, site: site.root, around: () => site.view },
		untrack(() => settingsOf(moments[0]))
	);
	const playback = new Playback(lab, () => moments);
	$effect(() => {
		if (lab.started) untrack(() => playback.go(playback.index));
	});

	// The same query as in the style below.
	const beside = new MediaQuery('(width >= 560px) and (min-aspect-ratio: 6/5)');
	/** How far down the window the reader's eye is taken to be, in per cent. */
	const eyeLine = $derived(beside.current ? 40 : 80);
</script>

<div class="lesson">
	<figure data-lesson-lab={name}>
		<div><Guest {lab} /></div>
		<figcaption><a href={site.labLink(lab.link)}>{site.words.openInLab}</a></figcaption>
	</figure>
	<ol>
		{#each moments, index (index)}<Passage {lab} {playback} {index} {eyeLine} />{/each}
	</ol>
</div>

<style>
	.lesson {
		--passage: 34svh;
		--last-passage: 40svh;
		--reading-top: 63svh;
	}
	figure {
		position: sticky;
		top: 0;
		z-index: 1;
		display: grid;
		grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
		height: 62svh;
		padding: 4px 0 8px;
		background: var(--page);
	}
	figure div {
		overflow: hidden;
		border: 1px solid var(--faint);
		border-radius: 14px;
	}
	/* Where room is short, the lab's own menu has this link. */
	figcaption {
		display: none;
		text-align: right;
	}
	a {
		display: inline-block;
		font-size: 13px;
		line-height: 24px;
	}
	ol {
		list-style: none;
	}
	@media (width >= 560px) and (min-aspect-ratio: 6/5) {
		.lesson {
			--passage: 38svh;
			--last-passage: min(80svh, 640px);
			--reading-top: 25svh;

			display: grid;
			grid-template-columns: minmax(0, 5fr) minmax(0, 9fr);
			align-items: start;
			gap: clamp(12px, 2.5vw, 32px);
		}
		figure {
			top: max(8px, 40svh - 340px);
			order: 1;
			height: min(100svh - 12px, 700px);
			padding-bottom: 0;
		}
		figcaption {
			display: block;
		}
	}
	@media print {
		.lesson {
			--passage: 0;
			--last-passage: 0;
		}
		figure {
			position: static;
			height: 480px;
		}
	}
</style>
