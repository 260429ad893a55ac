<!-- The menu's entries for tours. The editor belongs to the site, so an embed offers none. -->
<script lang="ts">
	import Footprints from '@lucide/svelte/icons/footprints';
	import ListOrdered from '@lucide/svelte/icons/list-ordered';
	import ListPlus from '@lucide/svelte/icons/list-plus';
	import { TOUR_WORDS } from '../../text/tour.ts';
	import { getLab } from '../state/context.ts';
	import MenuItem from '../ui/MenuItem.svelte';

	const lab = getLab();
	const words = $derived(TOUR_WORDS[lab.language].menu);
</script>

{#if !lab.guest}
	{#if !lab.settings.tour}
		<MenuItem label={words.take} icon={Footprints} onclick={() => lab.edit({ tour: 'intro' })} />
	{/if}
	<MenuItem
		label={words.add}
		icon={ListPlus}
		keys="M"
		onclick={() => (lab.dialog = { name: 'tour', add: true })}
	/>
	<MenuItem label={words.edit} icon={ListOrdered} onclick={() => (lab.dialog = { name: 'tour' })} />
{/if}
