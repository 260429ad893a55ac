<!-- What one run shows by itself, beside its output as it was read. -->
<script lang="ts">
	import { formatBoard, type Board } from '../../puzzle/board.ts';
	import type { Brief } from '../../settings/check.ts';
	import type { Written } from '../../settings/query.ts';
	import type { RunReview } from '../../study/check/review.ts';
	import { tellRun } from '../../text/check-report.ts';
	import { labFor } from '../../text/check-link.ts';
	import { getSite } from '../context.ts';
	import BoardLink from '../ui/BoardLink.svelte';
	import Verdict from '../ui/Verdict.svelte';
	import FaultCard from './FaultCard.svelte';
	import MarkedOutput from './MarkedOutput.svelte';
	import Readings from './Readings.svelte';
	import { checkVoice } from './words.ts';

	interface Props {
		review: RunReview;
		brief: Brief;
		/** The readings of the first run hold for the rest. */
		first: boolean;
		open: boolean;
		/** The cause of any mistake is known. */
		explained: boolean;
		onchange: (patch: Written) => void;
	}
	let { review, brief, first, open, explained, onchange }: Props = $props();
	const site = getSite();
	const voice = $derived(checkVoice(site));
	const { words } = $derived(voice);
	const { run } = $derived(review);

	/** Where the solution first goes wrong. */
	const place = $derived.by((): [Board, string] | null => {
		if (!run?.solution) return null;
		const { illegal, moves, end, detour, reachesGoal } = run.solution;
		if (illegal) return [end, words.solution.before(moves.length + 1)];
		if (!reachesGoal) return [end, words.solution.end];
		return detour && run.promised ? [detour.board, words.solution.before(detour.move)] : null;
	});
</script>

<div class="halves">
	<div class="stack">
		{#if run}
			<p class="help">
				{words.puzzle(formatBoard(run.start), formatBoard(run.goal))}
				{#if run.goalIsGuess}{words.goalGuessed}{/if}
			</p>
		{/if}
		{#each tellRun(run, brief.algorithm !== undefined || explained, voice) as { good, text } (text)}
			<Verdict {good}>{text}</Verdict>
		{/each}
		{#if run}
			{#if !run.solvable}<a href={site.labLink(labFor(run))}>{site.text.panel.why}</a>{/if}
			{#if run.solution?.otherGoal}
				{const goal = $derived(run.solution.otherGoal)}
				<p><button onclick={() => onchange({ goal })}>{words.solution.useGoal}</button></p>
			{/if}
			{#if place}<BoardLink board={place[0]} settings={labFor(run)} remark={place[1]} />{/if}
			{#if run.order?.fault}<FaultCard fault={run.order.fault} goal={run.goal} />{/if}
		{/if}
	</div>
	{#if review.lines.length > 0}
		<details {open}>
			<summary>{words.reading.title}</summary>
			<div class="stack">
				<MarkedOutput lines={review.lines} />
				{#if first}<Readings {review} {brief} {onchange} />{/if}
			</div>
		</details>
	{/if}
</div>

<style>
	.halves {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
		align-items: start;
		gap: 12px 24px;
	}
	details {
		min-width: 0;
	}
</style>
