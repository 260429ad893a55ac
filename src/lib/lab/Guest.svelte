<!-- A lab on someone else's page: it starts once it is nearly in sight, and rests out of sight. -->
<script lang="ts">
	import { flushSync, onDestroy } from 'svelte';
	import LabView from './Lab.svelte';
	import type { Lab } from './state/lab.svelte.ts';

	let { lab }: { lab: Lab } = $props();
	let seen = $state(false);

	let unsearched = $state(false);

	/** No worker can answer before the sheet is made, so a lab not seen yet prints its boards and says so. */
	function onbeforeprint() {
		[unsearched, seen] = [!seen, true];
		flushSync();
	}

	async function show() {
		await lab.prepare();
		seen = true;
	}

	onDestroy(() => seen || lab.close());

	function watch(box: HTMLElement) {
		const observer = new IntersectionObserver(
			(entries) => {
				const near = entries[entries.length - 1].isIntersecting;
				lab.rest(!near);
				if (near && !seen) void show();
			},
			{ rootMargin: '200px' }
		);
		observer.observe(box);
		return () => observer.disconnect();
	}

	/** A sandbox without `allow-forms` drops the submit event. Enter in a field comes as a click too. */
	function submit(event: MouseEvent) {
		const submitter = (event.target as Element).closest('button');
		if (submitter?.type !== 'submit' || !submitter.form) return;
		event.preventDefault();
		const { form } = submitter;
		if (event.detail < 2 && form.reportValidity())
			form.dispatchEvent(new SubmitEvent('submit', { submitter, cancelable: true }));
	}
</script>

<svelte:window {onbeforeprint} onafterprint={() => (unsearched = false)} />

<div role="presentation" {@attach watch} onclickcapture={submit}>
	{#if unsearched}<p>{lab.text.timeline.unprinted}</p>{/if}
	{#if seen}
		{#key lab}<LabView {lab} />{/key}
	{:else}
		<div class="room"></div>
	{/if}
</div>

<style>
	div {
		height: 100%;
	}
	/* A slide show lays unseen slides over the current one, and lets the pointer through them. */
	div > :global(.slidestar) {
		pointer-events: inherit;
	}
	/* About the lab's own height, so that the page does not jump when it starts. */
	.room {
		height: 600px;
		max-height: 100%;
	}
</style>
