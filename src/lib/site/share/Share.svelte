<script lang="ts">
	import { getLab } from '../../lab/state/context.ts';
	import Choice from '../../lab/ui/Choice.svelte';
	import Dialog from '../../lab/ui/Dialog.svelte';
	import { getSite } from '../context.ts';
	import Embedding from './Embedding.svelte';
	import Exports from './Exports.svelte';

	const lab = getLab();
	const site = getSite();
	const words = $derived(site.words.share);
	let exporting = $state(false);
</script>

{#if lab.dialog?.name === 'share' && lab.plan}
	<Dialog title={words.title} wide={!exporting}>
		<div class="stack">
			{#if lab.plan.mode === 'explore'}
				<Choice
					label={words.what}
					options={[
						[false, words.embed],
						[true, words.export]
					]}
					bind:value={exporting}
				/>
			{/if}
			{#if exporting && lab.plan.mode === 'explore'}<Exports plan={lab.plan} />{:else}<Embedding
					plan={lab.plan}
				/>{/if}
		</div>
	</Dialog>
{/if}
