<script lang="ts">
	import { AUDIT_NAMES } from '$lib/settings/audit';
	import Audit from '$lib/site/audit/Audit.svelte';
	import { Address } from '../address.svelte.ts';
	import Page from '../Page.svelte';

	const address = new Address(AUDIT_NAMES);
</script>

<Page page="heuristics" {address}>
	{#if address.settings}<Audit settings={address.settings} onchange={address.change} />{/if}
</Page>
