<script lang="ts">
	import { CHECK_NAMES } from '$lib/settings/check';
	import Check from '$lib/site/check/Check.svelte';
	import { Address } from '../address.svelte.ts';
	import Page from '../Page.svelte';

	const address = new Address(CHECK_NAMES);
</script>

<Page page="check" {address}>
	{#if address.settings}<Check settings={address.settings} onchange={address.change} />{/if}
</Page>
