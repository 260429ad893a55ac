<!-- Searches that are likelier to finish than one that was cut short. -->
<script lang="ts">
	import { fitsGoal } from '../../heuristics/named.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import type { PanelSpec } from '../../settings/panels.ts';
	import { MOST_NODES } from '../../settings/schema.ts';
	import { PANEL_PARTS } from '../../text/panel-parts.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { withPanelChanged } from '../state/panel-edits.ts';
	import type { Run } from '../state/run.svelte.ts';

	const RAISE_BY = 4;
	const WEIGHT = 3;
	const STRONGEST = { algorithm: 'idastar', heuristic: 'pdb' } as const;

	let { plan, index, run }: { plan: LabPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const frame = getFrame();

	const remedies = $derived.by(() => {
		const text = PANEL_PARTS[lab.language];
		const { task, result } = run;
		const offers: [label: string, change: PanelSpec][] = [];
		const maxSeconds = task.maxSeconds * RAISE_BY;
		const maxNodes = Math.min(task.maxNodes * RAISE_BY, MOST_NODES);
		if (result?.limit === 'time') offers.push([text.raiseTime(maxSeconds), { maxSeconds }]);
		if (result?.limit === 'nodes' && maxNodes > task.maxNodes)
			offers.push([text.raiseNodes(maxNodes), { maxNodes }]);

		// A panel that says nothing would take these from the settings of all panels.
		const fresh: PanelSpec = {
			duplicates: undefined,
			maxNodes: undefined,
			depthLimit: plan.shared.depthLimit === Infinity ? undefined : Infinity,
			weight: plan.shared.weight === 1 ? undefined : 1
		};
		const isStrongest =
			task.algorithm === STRONGEST.algorithm && task.heuristic === STRONGEST.heuristic;
		if (!isStrongest && fitsGoal(STRONGEST.heuristic, task.goal))
			offers.push([text.useStronger, { ...fresh, ...STRONGEST }]);
		const weight = task.weight >= WEIGHT ? Math.round(task.weight * 2) : WEIGHT;
		offers.push([
			text.useWeighted(weight),
			{ ...fresh, algorithm: 'astar', heuristic: 'linear-conflict', weight }
		]);
		return offers;
	});

	function apply(change: PanelSpec) {
		frame.focus();
		lab.allowNodes(change.maxNodes, { ...withPanelChanged(plan, index, change), step: Infinity });
	}
</script>

{#each remedies as [label, change] (label)}
	<button onclick={() => apply(change)}>{label}</button>
{/each}
