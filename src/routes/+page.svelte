<script lang="ts">
	import { browser } from '$app/environment';
	import { resolve } from '$app/paths';
	import LabView from '$lib/lab/Lab.svelte';
	// An embed fetches these when it needs them. Here they are always shown.
	import '$lib/lab/panel/PanelPickers.svelte';
	import '$lib/lab/setup/SetupBar.svelte';
	import type { Looks } from '$lib/lab/state/appearance.svelte';
	import { Lab } from '$lib/lab/state/lab.svelte';
	import Lazy from '$lib/lab/ui/Lazy.svelte';
	import { labFromQuery, labQuery, boardNotes, readLab } from '$lib/settings/lab';
	import { fromQuery } from '$lib/settings/query';
	import { preferences } from '$lib/site/preferences.svelte';
	import Share from '$lib/site/share/Share.svelte';
	import ShareButton from '$lib/site/share/ShareButton.svelte';
	import { onDestroy, untrack } from 'svelte';
	import { AddressBar } from './address-bar.svelte.ts';
	import Page from './Page.svelte';

	const lab: Lab = new Lab({
		site: browser ? new URL(resolve('/'), location.href).href : undefined,
		around: () => preferences.looksFor({}),
		edited: () => bar.push(labQuery(lab.link))
	});
	let arrived = $state(false);
	let prepared = $state(false);
	const bar = new AddressBar(
		(query) => labQuery(labFromQuery(query)),
		(query) => {
			const written = fromQuery(query);
			lab.load(preferences.over(readLab(written)), { notes: boardNotes(written) });
			arrived = true;
			void lab.prepare().then(() => (prepared = true));
		}
	);
	$effect(() => {
		const query = labQuery(lab.link);
		if (arrived) untrack(() => bar.replace(query));
	});

	onDestroy(() => prepared || lab.close());

	const address = {
		get looks() {
			return lab.settings;
		},
		setLooks: (looks: Looks) => lab.adjust(looks)
	};
</script>

<Page page={lab.settings.mode === 'practice' ? 'practice' : 'lab'} {address}>
	{#snippet tools()}<ShareButton {lab} />{/snippet}
	{#if prepared}<LabView {lab}>
			<Share />
			{#if lab.dialog?.name === 'tour'}
				<Lazy load={() => import('$lib/site/tour/Editor.svelte')} />
			{/if}
		</LabView>{/if}
</Page>
