<!-- What a program's runs show: first the verdict, then each run, then the run to make next. -->
<script lang="ts">
	import type { Brief } from '../../settings/check.ts';
	import type { Written } from '../../settings/query.ts';
	import { isCause } from '../../study/check/mistakes.ts';
	import type { Review } from '../../study/check/review.ts';
	import { headingOf, tellConclusion } from '../../text/check-report.ts';
	import { getSite } from '../context.ts';
	import Verdict from '../ui/Verdict.svelte';
	import Matches from './Matches.svelte';
	import NextRun from './NextRun.svelte';
	import OrderPanel from './OrderPanel.svelte';
	import type { Pasted } from './pasted.ts';
	import RunReport from './RunReport.svelte';
	import { checkVoice } from './words.ts';

	interface Props {
		review: Review;
		brief: Brief;
		busy: boolean;
		pasted: Pasted;
		wantsFocus: boolean;
		onkeep: (change: Partial<Pasted>, kind?: 'edit') => void;
		onchange: (patch: Written) => void;
	}
	let { review, brief, busy, pasted, wantsFocus = $bindable(), onkeep, onchange }: Props = $props();
	const site = getSite();
	const voice = $derived(checkVoice(site));
	const { runs, conclusion, next } = $derived(review);
	const heading = $derived(
		headingOf(
			conclusion,
			runs.map(({ run }) => run),
			voice
		)
	);
	const played = $derived(
		runs.find(({ run }) => run?.order?.fault) ?? runs.find(({ panel }) => panel)
	);
	let card: HTMLElement;

	$effect(() => {
		if (!wantsFocus || busy) return;
		card.focus();
		wantsFocus = false;
	});

	function keepRuns(change: Partial<Pasted>) {
		wantsFocus = true;
		onkeep(change, 'edit');
	}
</script>

<div class="card padded stack" tabindex="-1" aria-busy={busy} data-report bind:this={card}>
	<Verdict heading good={heading.good}>{heading.text}</Verdict>
	{#each tellConclusion(conclusion, runs.length, voice) as { good, text } (text)}
		<Verdict {good}>{text}</Verdict>
	{/each}
	{#each runs as run, index (index)}
		<section class="stack" aria-label={voice.words.next.title(index + 1)}>
			{#if runs.length > 1}
				<div class="row">
					<h3>{voice.words.next.title(index + 1)}</h3>
					{#if index > 0}
						<button
							class="link"
							onclick={() => keepRuns({ further: pasted.further.toSpliced(index - 1, 1) })}
						>
							{voice.words.next.remove}
						</button>
					{/if}
				</div>
			{/if}
			<RunReport
				review={run}
				{brief}
				first={index === 0}
				open={runs.length === 1}
				explained={conclusion.mistakes.some(isCause)}
				{onchange}
			/>
		</section>
	{/each}
	{#if conclusion.explanations.length > 0}
		<Matches explanations={conclusion.explanations} counted={runs.some(({ run }) => run?.count)} />
	{/if}
	{#if played?.panel}
		<section class="stack">
			{#key played.panel}<OrderPanel panel={played.panel} whole={!played.run?.order?.fault} />{/key}
		</section>
	{/if}
	{#if next}
		<section class="stack">
			<NextRun
				start={next}
				run={runs.length + 1}
				settles={![null, 'unknown'].includes(conclusion.tracing) ||
					conclusion.suspicions.length > 0}
				output={pasted.draft}
				oninput={(draft) => onkeep({ draft })}
				onadd={() =>
					busy ||
					keepRuns({
						further: [...pasted.further, { start: next, output: pasted.draft }],
						draft: ''
					})}
			/>
		</section>
	{/if}
</div>

<style>
	.card {
		outline: none;
	}
	[aria-busy='true'] {
		opacity: 0.6;
	}
	section {
		padding-top: 12px;
		border-top: 1px solid var(--line);
	}
	.card :global(h3) {
		font-size: 14px;
	}
	.card :global(summary) {
		padding-block: 3px;
		font-weight: 600;
		cursor: pointer;
	}
</style>
