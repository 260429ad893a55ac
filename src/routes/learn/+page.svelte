<script lang="ts">
	import Lessons from '$lib/site/learn/Lessons.svelte';
	import { Address } from '../address.svelte.ts';
	import Page from '../Page.svelte';

	const address = new Address();
</script>

<Page page="learn" {address}><Lessons /></Page>
