<script lang="ts">
	import { getLab } from '../../lab/state/context.ts';
	import Dialog from '../../lab/ui/Dialog.svelte';
	import { getSite } from '../context.ts';
	import { Choices } from './choices.svelte.ts';

	const lab = getLab();
	const site = getSite();
	const choices = new Choices();
</script>

{#if lab.dialog?.name === 'share' && lab.plan}
	{#await import('./ShareDialog.svelte')}
		<i hidden data-loading></i>
	{:then { default: ShareDialog }}
		<ShareDialog plan={lab.plan} {choices} />
	{:catch}
		<Dialog title={site.words.shareButton}>
			<p class="error" role="alert">{lab.text.failures.unloaded}</p>
		</Dialog>
	{/await}
{/if}
