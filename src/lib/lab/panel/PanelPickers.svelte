<!-- A panel's title as pickers of its algorithm and its heuristic. -->
<script lang="ts">
	import { groups } from 'd3';
	import { fitsGoal, HEURISTIC_NAMES, HEURISTICS } from '../../heuristics/named.ts';
	import { ALGORITHMS, factsOf, type Algorithm } from '../../search/algorithms/index.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { heuristicName } from '../../text/heuristic-name.ts';
	import { getLab } from '../state/context.ts';
	import { withPanelChanged } from '../state/panel-edits.ts';
	import type { Run } from '../state/run.svelte.ts';
	import Picker from '../ui/Picker.svelte';

	const FORMULA = '…';
	const RARE = '+';

	let { plan, index, run, brief }: { plan: LabPlan; index: number; run: Run; brief: boolean } =
		$props();
	const lab = getLab();
	const { names, panel: words } = $derived(lab.text);
	const { algorithm, heuristic, goal } = $derived(run.task);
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
		shown={heuristicName(heuristic, brief ? names.shortHeuristic : names.heuristic)}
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
