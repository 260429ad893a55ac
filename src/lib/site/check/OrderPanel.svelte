<!-- A program's order of expansion, played beside a correct search on one map. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import Guest from '../../lab/Guest.svelte';
	import { Lab } from '../../lab/state/lab.svelte.ts';
	import type { RunReview } from '../../study/check/review.ts';
	import { settingsFor } from '../../text/conventions.ts';
	import { getSite } from '../context.ts';
	import { checkVoice } from './words.ts';

	let { panel, whole }: { panel: NonNullable<RunReview['panel']>; whole: boolean } = $props();
	const site = getSite();
	const words = $derived(checkVoice(site).words.order);
	const { task, batches, faultNode } = untrack(() => panel);
	const { algorithm, ...settings } = settingsFor(task);

	/** A batch at a time, so that a long order does not stall the page. */
	async function* source() {
		for (const batch of batches) {
			yield batch;
			await new Promise((resolve) => setTimeout(resolve));
		}
	}

	const lab = new Lab(
		{ guest: true, around: () => site.view, sources: [source], names: () => [words.yours] },
		{
			...settings,
			panels: [{ algorithm }, { algorithm }],
			layout: 'shared',
			step: batches[0].given,
			select: faultNode === undefined ? undefined : { panel: 0, path: `n${faultNode}` }
		}
	);
</script>

<h3>{words.beside(whole)}</h3>
<div class="frame"><Guest {lab} /></div>

<style>
	.frame {
		height: 620px;
		overflow: hidden;
		border-radius: 12px;
	}
</style>
