<!-- Stands in for a page that did not arrive. The header's links lead on. -->
<script lang="ts">
	import { online } from 'svelte/reactivity/window';
	import { getSite } from './context.ts';

	let { missing }: { missing: boolean } = $props();
	const site = getSite();
	const words = $derived(site.words.unloaded);
</script>

<div class="stack card" role="alert">
	<h2>{words.title}</h2>
	<p>{missing ? words.missing : online.current ? words.failed : words.offline}</p>
	<div class="row">
		{#if !missing}<button
				class="primary"
				disabled={!online.current}
				onclick={() => location.reload()}
			>
				{words.retry}
			</button>{/if}
		<a href={site.labLink({})}>{site.words.pages.lab}</a>
	</div>
</div>

<style>
	.card {
		max-width: 32em;
		margin: 10vh auto 0;
		padding: 18px;
	}
</style>
