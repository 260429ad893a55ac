<!-- Joins the site's frame to the router. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import Site from '$lib/site/Site.svelte';
	import type { ComponentProps } from 'svelte';
	import type { Address } from './address.svelte.ts';

	let {
		address,
		...rest
	}: { address: Pick<Address, 'looks' | 'setLooks'> } & Pick<
		ComponentProps<typeof Site>,
		'page' | 'tools' | 'children'
	> = $props();
</script>

<Site {...rest} root={resolve('/')} linked={address.looks} onchoose={address.setLooks} />
