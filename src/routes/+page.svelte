<script lang="ts">
	import Lab from '$lib/lab/Lab.svelte';
	import Site from '$lib/site/Site.svelte';
	import { DICTIONARIES } from '$lib/text/index';
	import { Address, pageLinks } from './address.svelte.ts';

	const address = new Address();
</script>

<Site
	page="lab"
	links={pageLinks()}
	theme={address.settings?.theme}
	ontheme={(theme) => address.setTheme(theme)}
>
	{#if address.settings}
		<Lab
			settings={address.settings}
			onchange={(settings, kind) => address.write(settings, kind)}
			ownsPage
		/>
	{/if}
	<noscript>{DICTIONARIES.en.site.needsScript}</noscript>
</Site>
