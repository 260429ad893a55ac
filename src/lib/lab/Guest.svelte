<!-- A lab on someone else's page: it starts once it is nearly in sight, and rests out of sight. -->
<script lang="ts">
	import type { ComponentProps } from 'svelte';
	import LabView from './Lab.svelte';

	let { settings, ...given }: Omit<ComponentProps<typeof LabView>, 'guest' | 'resting'> = $props();
	let view = $state<LabView>();
	let started = $state(false);
	let near = $state(false);

	/** Starts the lab wherever it is. It exists once the page has been updated. */
	export const start = () => (started = true);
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
</script>

<div {@attach watch}>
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
	/* About the lab's own height, so that the page does not jump when it starts. */
	.room {
		height: 600px;
		max-height: 100%;
	}
</style>
