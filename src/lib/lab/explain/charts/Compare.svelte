<script lang="ts">
	import { explainWords } from '../../../text/explain.ts';
	import { getLab } from '../../state/context.ts';
	import FChart from './FChart.svelte';
	import HChart from './HChart.svelte';
	import IterationChart from './IterationChart.svelte';
	import StepChart from './StepChart.svelte';
	import { theoremHolds } from './theorem.ts';

	const lab = getLab();
	const { inspection } = lab;
	const text = $derived(explainWords(lab.text).compare);
	const panels = $derived(
		lab.runs
			.map((run, index) => ({ run, name: lab.names[index] }))
			.filter(({ run }) => run.lastStep >= 0)
	);
	const systematic = $derived(panels.filter(({ run }) => run.trace.facts.group !== 'local'));
	const descending = $derived(panels.filter(({ run }) => run.trace.facts.ranksBy === 'h'));
	const deepening = $derived(panels.filter(({ run }) => run.trace.facts.keeps === 'path'));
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
{#if descending.length > 0}<HChart panels={descending} />{/if}
{#if systematic.length > 0}
	<div data-chart="f">
		<h3>{text.byF} <span class="help">{text.byFKey}</span></h3>
		<FChart panels={systematic} />
		{#if theoremHolds(systematic.map(({ run }) => run.task))}<p class="help">{text.theorem}</p>{/if}
	</div>
	<div data-chart="frontier">
		<h3>{text.frontier}</h3>
		<StepChart panels={systematic} valueAt={(trace, step) => trace.steps.frontier[step]} />
	</div>
{/if}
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
