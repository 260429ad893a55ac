<script lang="ts">
	import type { planAudit } from '../../settings/audit.ts';
	import type { LabSettings } from '../../settings/lab.ts';
	import type { Audit, Misled } from '../../study/audit.ts';
	import { shortGoal } from '../../text/conventions.ts';
	import { heuristicName } from '../../text/heuristic-name.ts';
	import { getSite } from '../context.ts';
	import BoardLink from '../ui/BoardLink.svelte';
	import Verdict from '../ui/Verdict.svelte';
	import { auditWords } from './words.ts';

	let {
		plan,
		audit,
		misled
	}: { plan: ReturnType<typeof planAudit>; audit: Audit; misled: Misled | null } = $props();
	const site = getSite();
	const { admissible, consistent, dominance, misled: misledWords } = $derived(auditWords(site));
	const { overestimates, jumps, aboveRival, belowRival, atGoal } = $derived(audit);
	const rival = $derived(heuristicName(plan.against, site.text.names.heuristic));
	const isConsistent = $derived(jumps.count === 0 && atGoal === 0);
	const standing = $derived(
		belowRival.count === 0
			? aboveRival.count === 0
				? 'equal'
				: 'dominates'
			: aboveRival.count === 0
				? 'dominated'
				: 'neither'
	);
	const beside = (other: string): LabSettings => ({
		goal: shortGoal(plan.goal),
		panels: [plan.heuristic, other].map((heuristic) => ({ algorithm: 'astar', heuristic })),
		step: Infinity
	});
</script>

<section class="card padded stack" data-answer="admissible">
	<Verdict heading good={overestimates.count === 0}>
		{overestimates.count === 0 ? admissible.yes : admissible.no}
	</Verdict>
	<p>{overestimates.count === 0 ? admissible.holds : admissible.fails(overestimates.count)}</p>
	{#each overestimates.examples as { board, h, distance } (board)}
		<BoardLink {board} settings={beside('perfect')} remark={admissible.example(h, distance)} />
	{/each}
	{#if overestimates.count > 0}
		<div aria-live="polite" data-misled>
			{#if misled?.board}
				<BoardLink
					board={misled.board}
					settings={beside('manhattan')}
					remark={misledWords.found(misled.found, misled.shortest)}
				/>
			{:else}
				<p>
					{!misled
						? misledWords.searching
						: misled.untried > 0
							? misledWords.unknown(misled.untried)
							: misledWords.never}
				</p>
			{/if}
		</div>
	{/if}
</section>
<section class="card padded stack" data-answer="consistent">
	<Verdict heading good={isConsistent}>{isConsistent ? consistent.yes : consistent.no}</Verdict>
	{#if isConsistent}<p>{consistent.holds}</p>{/if}
	{#if atGoal !== 0}<p>{consistent.atGoal(atGoal)}</p>{/if}
	{#if jumps.count > 0}<p>{consistent.fails(jumps.count, audit.moves)}</p>{/if}
	{#each jumps.examples as { board, neighbour, h, limit } (board)}
		<BoardLink
			{board}
			then={neighbour}
			settings={beside('perfect')}
			remark={consistent.example(h, limit - 1)}
		/>
	{/each}
</section>
<section class="card padded stack" data-answer="dominance">
	<Verdict heading good={standing === 'dominates' && overestimates.count === 0 ? true : null}>
		{dominance[standing](rival)}
	</Verdict>
	<p>
		{dominance.counts(aboveRival.count, belowRival.count)}
		{#if overestimates.count > 0 && aboveRival.count > 0}{dominance.onlyIfAdmissible}{/if}
		{#if belowRival.count > 0}{dominance.lower}{/if}
	</p>
	{#each belowRival.examples as { board, h, limit } (board)}
		<BoardLink {board} settings={beside(plan.against)} remark={dominance.example(limit, h)} />
	{/each}
</section>
