<script lang="ts">
	import { HOMEWORK_NAMES } from '$lib/settings/homework';
	import Homework from '$lib/site/homework/Homework.svelte';
	import { Address } from '../address.svelte.ts';
	import Page from '../Page.svelte';

	const address = new Address(HOMEWORK_NAMES);
</script>

<Page page="practice" {address}>
	{#if address.settings}<Homework settings={address.settings} onchange={address.change} />{/if}
</Page>
