<!-- The lab runs before the router has come, so this page only gives it a place and joins the two. -->
<script lang="ts">
	import { browser } from '$app/environment';
	import { onMount } from 'svelte';
	import Home from './home/Home.svelte';
	import { closeHome, openHome } from './home/home.ts';
	import { joinRouter } from './router.ts';

	let place: HTMLElement;
	onMount(() => {
		openHome(place);
		return closeHome;
	});
	joinRouter(() => openHome(place).bar);
</script>

<!-- The boundary writes the marks that a component needs to be hydrated by itself. -->
{#snippet prerendered()}<div id="home"><svelte:boundary><Home /></svelte:boundary></div>{/snippet}
{#snippet untouched()}<div id="home" bind:this={place}></div>{/snippet}

{@render (browser ? untouched : prerendered)()}
