<script lang="ts">
	import { EXPERIMENT_NAMES } from '$lib/settings/experiment';
	import Experiment from '$lib/site/experiment/Experiment.svelte';
	import { Address } from '../address.svelte.ts';
	import Page from '../Page.svelte';

	const address = new Address(EXPERIMENT_NAMES);
</script>

<Page page="experiment" {address}>
	{#if address.settings}<Experiment settings={address.settings} onchange={address.change} />{/if}
</Page>
