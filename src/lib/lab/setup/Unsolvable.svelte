<!-- Why a start cannot reach its goal, and the two likely remedies. -->
<script lang="ts">
	import { blankOf, rowOf } from '../../puzzle/board.ts';
	import { GOAL_NAMES, namedGoal } from '../../puzzle/goals.ts';
	import { fixingSwap, inversions, isSolvable, parity } from '../../puzzle/parity.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import type { PanelSpec } from '../../settings/panels.ts';
	import { formWords } from '../../text/forms.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { withPanelChanged } from '../state/panel-edits.ts';
	import BoardView from '../ui/BoardView.svelte';

	/** On a larger board only the count under each tile is shown. */
	const MOST_CELLS_LISTED = 25;

	let { plan, panel, onfixed }: { plan: LabPlan; panel: number; onfixed?: () => void } = $props();
	const lab = getLab();
	const frame = getFrame();
	const text = $derived(formWords(lab.text).unsolvable);
	const { spec, task } = $derived(plan.panels[panel]);
	const { start, goal } = $derived(task);
	const { inverted, blankRows } = $derived(parity(start, goal));
	const reachable = $derived(
		GOAL_NAMES.filter((name) => isSolvable(start, namedGoal(name, start)))
	);
	const swap = $derived(fixingSwap(start, goal));

	function fix(change: Pick<PanelSpec, 'start' | 'goal'>) {
		const isOwn = Object.keys(change).some((name) => name in spec);
		lab.edit(isOwn ? withPanelChanged(plan, panel, change) : change);
		if (onfixed) onfixed();
		else frame.focus();
	}
</script>

<div class="unsolvable" data-unsolvable>
	<div class="stack proof">
		<h2 role={onfixed ? undefined : 'alert'}>{text.title}</h2>
		<p>{text.rule(blankRows !== null)}</p>
		<p class="help">{text.caption}</p>
		<ol>
			{#each inversions(start, goal) as { tile, before } (tile)}
				<li>
					<span class="unseen">{text.before(tile, before)}</span>
					<div aria-hidden="true">
						<b class="tile">{tile}</b>
						{#if start.cells.length <= MOST_CELLS_LISTED}
							{#each before as other (other)}<span>{other}</span>{/each}
						{/if}
						<b class="count">+{before.length}</b>
					</div>
				</li>
			{/each}
		</ol>
		{#if blankRows !== null}
			<p>{text.blankRow(rowOf(start, blankOf(start)), rowOf(goal, blankOf(goal)))}</p>
		{/if}
		<p><b>{text.sum(inverted, blankRows)}</b></p>
	</div>
	{#if lab.editable}
		<div class="stack remedies">
			<p>{reachable.length > 0 ? text.reaches : text.reachesNone}</p>
			{#each reachable as name (name)}
				<button onclick={() => fix({ goal: name })}>
					<BoardView board={namedGoal(name, start)} size={66} label={lab.text.setup.goal} />
					{text.useGoal(lab.text.names.goal[name])}
				</button>
			{/each}
			<p>{text.orSwap}</p>
			<button onclick={() => fix({ start: swap.board })}>
				<BoardView board={swap.board} size={66} label={lab.text.setup.start} />
				{text.swap(...swap.tiles)}
			</button>
		</div>
	{/if}
</div>

<style>
	.unsolvable {
		display: flex;
		flex-wrap: wrap;
		gap: 20px 48px;
		max-width: 1060px;
		margin: 0 auto;
	}
	.proof {
		flex: 2 1 380px;
	}
	.remedies {
		flex: 1 1 240px;
	}
	h2 {
		font-size: 18px;
		line-height: 1.25;
	}
	ol {
		display: flex;
		flex-wrap: wrap;
		gap: 10px 4px;
		list-style: none;
	}
	li {
		position: relative;
	}
	li div {
		display: flex;
		flex-direction: column;
		align-items: center;
		height: 100%;
		min-width: 34px;
	}
	.tile {
		align-self: stretch;
		margin-bottom: 2px;
		border-radius: 6px;
		background: var(--tile);
		font-size: 17px;
		line-height: 34px;
		text-align: center;
	}
	li div span {
		color: var(--danger);
	}
	.count {
		align-self: stretch;
		margin-top: auto;
		border-top: 1px solid var(--faint);
		text-align: center;
	}
	button {
		justify-content: start;
		gap: 14px;
		padding: 8px;
		font-weight: 600;
		text-align: left;
	}
</style>
