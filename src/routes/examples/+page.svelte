<script lang="ts">
	import Gallery from '$lib/site/Gallery.svelte';
	import { Address } from '../address.svelte.ts';
	import Page from '../Page.svelte';

	let { data } = $props();
	const address = new Address();
</script>

<Page page="examples" {address}><Gallery figures={data.figures} /></Page>
