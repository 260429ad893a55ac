<script lang="ts">
	import Guest from '$lib/lab/Guest.svelte';
	import { Lab } from '$lib/lab/state/lab.svelte';
	import { boardNotes, readLab } from '$lib/settings/lab';
	import { fromQuery, queryOf } from '$lib/settings/query';
	import { onMount } from 'svelte';

	let lab = $state.raw<Lab>();
	let height = $state(0);
	const asked = $derived(lab?.settings.height);
	onMount(() => {
		const written = fromQuery(queryOf(location));
		lab = new Lab({ guest: true, site: new URL('..', location.href).href });
		lab.load(readLab(written), { notes: boardNotes(written) });
	});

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
	{#if lab}<Guest {lab} />{/if}
</main>

<style>
	:global(body) {
		margin: 0;
	}
</style>
