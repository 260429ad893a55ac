<script lang="ts">
	import Gallery from '$lib/site/Gallery.svelte';
	import Site from '$lib/site/Site.svelte';
	import { Address, pageLinks } from '../address.svelte.ts';

	const address = new Address();
	const links = pageLinks();
</script>

<Site
	page="examples"
	{links}
	theme={address.settings?.theme}
	ontheme={(theme) => address.setTheme(theme)}
>
	<Gallery labPath={links.lab} theme={address.settings?.theme} />
</Site>
