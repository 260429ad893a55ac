<script lang="ts">
	import Share from '@lucide/svelte/icons/share';
	import type { Lab } from '../../lab/state/lab.svelte.ts';
	import { getSite } from '../context.ts';

	let { lab }: { lab: Lab | undefined } = $props();
	const site = getSite();

	function open() {
		if (!lab) return;
		if (lab.timeline.playing && lab.runs.length > 0) lab.timeline.pause();
		lab.dialog = { name: 'share' };
	}
</script>

<button disabled={!lab?.plan} onclick={open}><Share size={14} />{site.words.shareButton}</button>

<style>
	button {
		min-height: 28px;
		padding-block: 0;
	}
</style>
