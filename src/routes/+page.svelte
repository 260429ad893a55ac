<script lang="ts">
	import { resolve } from '$app/paths';
	import Lab from '$lib/lab/Lab.svelte';
	import { LAB_NAMES, toQuery } from '$lib/settings/query';
	import Share from '$lib/site/share/Share.svelte';
	import ShareButton from '$lib/site/share/ShareButton.svelte';
	import { Address } from './address.svelte.ts';
	import Page from './Page.svelte';

	const address = new Address(LAB_NAMES);
	let view = $state<Lab>();
</script>

<Page page={view?.lab.plan?.mode === 'practice' ? 'practice' : 'lab'} {address}>
	{#snippet tools()}<ShareButton lab={view?.lab} />{/snippet}
	{#if address.settings}
		<Lab
			bind:this={view}
			settings={address.settings}
			onchange={address.write}
			linkTo={(settings) => new URL(resolve('/') + toQuery(settings), location.href).href}
		>
			<Share />
		</Lab>
	{/if}
</Page>
