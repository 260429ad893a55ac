<!-- Joins the site's frame to the address and the router. -->
<script lang="ts">
	import { resolve } from '$app/paths';
	import Site from '$lib/site/Site.svelte';
	import type { ComponentProps } from 'svelte';
	import type { Address } from './address.svelte.ts';

	let {
		address,
		...rest
	}: { address: Address } & Pick<ComponentProps<typeof Site>, 'page' | 'tools' | 'children'> =
		$props();
	const [lang, theme] = $derived([address.settings?.lang, address.settings?.theme]);
	const view = $derived({ lang, theme });
</script>

<Site {...rest} root={resolve('/')} {view} onview={address.change} />
