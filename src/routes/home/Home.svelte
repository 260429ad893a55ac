<!-- The lab's page. It knows nothing of the router. -->
<script lang="ts">
	import { browser } from '$app/environment';
	import LabView from '$lib/lab/Lab.svelte';
	// An embed fetches these when it needs them. Here they are always shown.
	import '$lib/lab/panel/PanelPickers.svelte';
	import '$lib/lab/setup/SetupBar.svelte';
	import { Lab } from '$lib/lab/state/lab.svelte';
	import Lazy from '$lib/lab/ui/Lazy.svelte';
	import { labFromQuery, labQuery, boardNotes, readLab } from '$lib/settings/lab';
	import { fromQuery } from '$lib/settings/query';
	import { preferences } from '$lib/site/preferences.svelte';
	import Share from '$lib/site/share/Share.svelte';
	import ShareButton from '$lib/site/share/ShareButton.svelte';
	import Site from '$lib/site/Site.svelte';
	import { SITE_WORDS } from '$lib/text/site';
	import { onDestroy, untrack } from 'svelte';
	import { AddressBar } from '../address-bar.svelte.ts';

	const lab: Lab = new Lab({
		site: browser ? new URL('.', location.href).href : undefined,
		around: () => preferences.looksFor({}),
		edited: () => bar.push(labQuery(lab.link))
	});
	let arrived = $state(false);
	let prepared = $state(false);
	let show: () => void;
	export const shown = new Promise<void>((resolve) => (show = resolve)).then(
		() => (prepared = true)
	);
	export const bar = new AddressBar(
		(query) => labQuery(labFromQuery(query)),
		(query) => {
			const written = fromQuery(query);
			lab.load(preferences.over(readLab(written)), { notes: boardNotes(written) });
			arrived = true;
			void lab.prepare().then(show);
		}
	);
	$effect(() => {
		const query = labQuery(lab.link);
		if (arrived) untrack(() => bar.replace(query));
	});

	onDestroy(() => prepared || lab.close());
</script>

<Site
	page={lab.settings.mode === 'practice' ? 'practice' : 'lab'}
	root="./"
	linked={lab.settings}
	onchoose={(looks) => lab.adjust(looks)}
>
	{#snippet tools()}<ShareButton {lab} />{/snippet}
	{#if prepared}<LabView {lab}>
			<Share />
			{#if lab.dialog?.name === 'tour'}
				<Lazy load={() => import('$lib/site/tour/Editor.svelte')} />
			{/if}
		</LabView>{:else}<p class="help">{SITE_WORDS[lab.language].working}</p>{/if}
</Site>

<style>
	/* Only a slow line has time to show it. */
	p {
		padding-top: 30vh;
		text-align: center;
		animation: appear 0.6s step-end;
	}
	@keyframes appear {
		from {
			visibility: hidden;
		}
	}
	@media (scripting: none) {
		p {
			display: none;
		}
	}
</style>
