<!-- h over time: that of the node at which each step leaves the search. -->
<script lang="ts">
	import { NO_NODE } from '../../../search/recorder.ts';
	import { explainWords } from '../../../text/explain.ts';
	import type { Trace } from '../../../trace/trace.ts';
	import { getLab } from '../../state/context.ts';
	import type { Charted } from './panel.ts';
	import StepChart from './StepChart.svelte';

	let { panels }: { panels: Charted[] } = $props();
	const lab = getLab();

	function hAfter(trace: Trace, step: number) {
		const next = step < trace.lastStep ? trace.currentAt(step + 1) : trace.goal;
		return trace.nodes.h[next === NO_NODE ? trace.currentAt(step) : next];
	}
</script>

<div data-chart="h">
	<h3>{explainWords(lab.text).compare.h}</h3>
	<StepChart {panels} valueAt={hAfter} />
</div>

<style>
	h3 {
		font-size: 13px;
	}
</style>
