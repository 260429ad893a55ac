<!-- A panel's algorithm and heuristic, as pickers where they may be changed. -->
<script lang="ts">
	import { groups } from 'd3';
	import { fitsGoal, HEURISTIC_NAMES, HEURISTICS } from '../../heuristics/named.ts';
	import { ALGORITHMS, factsOf, type Algorithm } from '../../search/algorithms/index.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { heuristicName } from '../../text/heuristic-name.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { withPanelChanged } from '../state/panel-edits.ts';
	import type { Run } from '../state/run.svelte.ts';
	import Picker from '../ui/Picker.svelte';

	const FORMULA = '…';
	const RARE = '+';
	/** The widths of a panel, in ems, that hold a heuristic's full name, and any name beside the algorithm's. */
	const [EDITABLE_IN_FULL, IN_FULL, BOTH] = [29, 24, 16];

	let { plan, index, run }: { plan: LabPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const frame = getFrame();
	const { names, panel: words } = $derived(lab.text);
	const { algorithm, heuristic, goal } = $derived(run.task);
	const editable = $derived(frame.editing);
	const ems = $derived(frame.grid.panelWidth);
	const titles = $derived(
		ems < (editable ? EDITABLE_IN_FULL : IN_FULL) ? names.shortHeuristic : names.heuristic
	);
	let showsRare = $state(false);

	/** Comes back after a spell with an algorithm that has none. */
	let lastHeuristic: string | undefined;

	const algorithms = $derived(
		groups(ALGORITHMS, (name) => factsOf(name).group).map(([group, members]) => ({
			label: names.group[group],
			options: Object.fromEntries(members.map((name) => [name, names.algorithm[name]]))
		}))
	);
	const heuristics = $derived(
		HEURISTIC_NAMES.filter((name) => showsRare || !HEURISTICS[name].rare).map((name) => [
			name,
			names.heuristic[name]
		])
	);

	function change(patch: { algorithm?: Algorithm; heuristic?: string }) {
		lastHeuristic = heuristic ?? lastHeuristic;
		lab.edit(withPanelChanged(plan, index, { heuristic: lastHeuristic, ...patch }));
	}

	function pickHeuristic(picked: string, reopen: () => void) {
		if (picked === FORMULA) lab.dialog = { name: 'options', panel: index, formula: true };
		else if (picked !== RARE) change({ heuristic: picked });
		else {
			showsRare = true;
			reopen();
		}
	}
</script>

<div class={['name', { editable, compact: frame.small }]}>
	{#if editable}
		<Picker
			label={words.algorithm(index)}
			value={algorithm}
			shown={names.algorithm[algorithm]}
			groups={algorithms}
			onpick={(picked) => change({ algorithm: picked as Algorithm })}
		/>
		{#if heuristic}
			<Picker
				label={words.heuristic(index)}
				value={heuristic}
				shown={heuristicName(heuristic, titles)}
				options={{
					...Object.fromEntries(heuristics),
					[heuristic]: heuristicName(heuristic, names.heuristic),
					[FORMULA]: names.formula,
					...(!showsRare && { [RARE]: words.others })
				}}
				disabled={HEURISTIC_NAMES.filter((name) => !fitsGoal(name, goal))}
				onpick={pickHeuristic}
			/>
		{/if}
	{:else}
		{const title = $derived(
			names.algorithm[algorithm] + (heuristic ? ` · ${heuristicName(heuristic, titles)}` : '')
		)}
		<span {title}>{ems < BOTH || lab.host.names?.()[index] ? lab.names[index] : title}</span>
	{/if}
</div>

<style>
	.name {
		display: flex;
		min-width: 0;
		font-size: 1.15em;
		font-weight: 650;
		letter-spacing: -0.01em;
	}
	.compact {
		font-size: 1em;
	}
	.editable {
		margin-left: -5px;
	}
	.editable > :global(:first-child) {
		flex-shrink: 0.2;
	}
	span {
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
</style>
