<script lang="ts">
	import { deepens } from '../../search/task.ts';
	import { getLab } from '../state/context.ts';
	import FChart from './charts/FChart.svelte';
	import FrontierChart from './charts/FrontierChart.svelte';
	import IterationChart from './charts/IterationChart.svelte';

	const lab = getLab();
	const { inspection } = lab;
	const text = $derived(lab.text.explain.compare);
	const panels = $derived(
		lab.runs
			.map((run, index) => ({ run, name: lab.names[index] }))
			.filter(({ run }) => run.lastStep >= 0)
	);
	const deepening = $derived(panels.filter(({ run }) => deepens(run.task.algorithm)));
</script>

{#if lab.runs.length > 1}
	<label class="switch">
		<input type="checkbox" role="switch" bind:checked={inspection.highlighting} />
		{text.highlight}
	</label>
	{#if inspection.highlighting && lab.runs.length > 2}
		<label class="row">
			{text.against}
			<select bind:value={inspection.rivalIndex}>
				{#each lab.names as name, index (index)}<option value={index}>{name}</option>{/each}
			</select>
		</label>
	{/if}
{/if}
<div data-chart="f">
	<h3>{text.byF} <span class="help">{text.byFKey}</span></h3>
	{#if lab.searches.scale}<FChart {panels} scale={lab.searches.scale} />{/if}
	<p class="help">{text.theorem}</p>
</div>
<div data-chart="frontier">
	<h3>{text.frontier}</h3>
	<FrontierChart {panels} />
</div>
{#if deepening.length > 0}
	<div data-chart="iterations">
		<h3>{text.iterations}</h3>
		{#each deepening as { run, name } (run)}<IterationChart {run} {name} />{/each}
	</div>
{/if}

<style>
	.switch {
		display: flex;
		align-items: center;
		gap: 6px;
		min-height: 28px;
		font-size: 13px;
	}
	h3 {
		font-size: 13px;
	}
	h3 span {
		font-weight: 400;
	}
</style>
