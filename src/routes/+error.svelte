<script lang="ts">
	import { page } from '$app/state';
	import Unloaded from '$lib/site/Unloaded.svelte';
	import { Address } from './address.svelte.ts';
	import Page from './Page.svelte';

	const address = new Address();
</script>

<Page page="lab" {address}><Unloaded missing={page.status === 404} /></Page>
