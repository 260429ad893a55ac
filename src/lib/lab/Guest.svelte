<!-- A lab on someone else's page: it starts once it is nearly in sight, and rests out of sight. -->
<script lang="ts">
	import type { ComponentProps } from 'svelte';
	import LabView from './Lab.svelte';

	let { settings, ...given }: Omit<ComponentProps<typeof LabView>, 'guest' | 'resting'> = $props();
	let view = $state<LabView>();
	let started = $state(false);
	let near = $state(false);

	/** Undefined until the lab has started. */
	export const lab = () => view?.lab;

	function watch(box: HTMLElement) {
		const observer = new IntersectionObserver(
			(entries) => {
				near = entries[entries.length - 1].isIntersecting;
				started ||= near;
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
		if (form.reportValidity())
			form.dispatchEvent(new SubmitEvent('submit', { submitter, cancelable: true }));
	}
</script>

<div role="presentation" {@attach watch} onclickcapture={submit}>
	{#if started}
		<LabView bind:this={view} {settings} {...given} guest resting={!near} />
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
