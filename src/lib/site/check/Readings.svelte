<!-- Each reading that the output leaves open, for the student to overrule. -->
<script lang="ts">
	import { READINGS, type Brief } from '../../settings/check.ts';
	import type { Written } from '../../settings/query.ts';
	import type { RunReview } from '../../study/check/review.ts';
	import { getSite } from '../context.ts';
	import Field from '../ui/Field.svelte';
	import { checkVoice } from './words.ts';

	let {
		review,
		brief,
		onchange
	}: { review: RunReview; brief: Brief; onchange: (patch: Written) => void } = $props();
	const site = getSite();
	const words = $derived(checkVoice(site).words.reading);
	const { readings, totals, run } = $derived(review);
</script>

<div class="readings">
	{#each Object.keys(READINGS) as (keyof typeof READINGS)[] as name (name)}
		{const { label, ...options } = $derived(words[name])}
		{const value = $derived(brief[name] ?? readings[name])}
		{#if value}<Field
				{label}
				{options}
				{value}
				onchange={(value) => onchange({ [name]: value })}
			/>{/if}
	{/each}
	{#if totals.length > 0}
		<Field
			label={words.count}
			options={{
				0: words.noCount,
				...Object.fromEntries(totals.map(({ value, line }) => [value, words.onLine(value, line)]))
			}}
			value={String(brief.expanded ?? run?.count ?? 0)}
			onchange={(expanded) => onchange({ expanded })}
		/>
	{/if}
</div>

<style>
	.readings {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
		gap: 8px 10px;
	}
</style>
