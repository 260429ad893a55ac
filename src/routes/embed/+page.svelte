<script lang="ts">
	import Guest from '$lib/lab/Guest.svelte';
	import { fromQuery, queryOf } from '$lib/settings/query';
	import { PAGE_SETTINGS } from '$lib/settings/schema';
	import { onMount } from 'svelte';

	let settings = $state.raw<ReturnType<typeof fromQuery>>();
	let height = $state(0);
	onMount(() => (settings = fromQuery(queryOf(location))));
	const asked = $derived(PAGE_SETTINGS.height.read(settings?.height));

	// Canvas listens for this message, and any other host can.
	$effect(() => {
		if (asked && height > 0) parent.postMessage({ subject: 'lti.frameResize', height }, '*');
	});
</script>

<svelte:head><title>Slidestar</title></svelte:head>

<main
	style:height={typeof asked === 'number' ? `${asked}px` : (asked ?? '100vh')}
	bind:offsetHeight={height}
>
	{#if settings}<Guest {settings} />{/if}
</main>

<style>
	:global(body) {
		margin: 0;
	}
</style>
