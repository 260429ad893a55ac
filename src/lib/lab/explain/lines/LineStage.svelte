<!-- The smaller steps, for a presentation. -->
<script lang="ts">
	import { getLab } from '../../state/context.ts';
	import LineView from './LineView.svelte';
	import RunUntil from './RunUntil.svelte';

	const lab = getLab();
	const run = $derived(lab.inspection.focused);
</script>

{#if run && run.result?.status !== 'unsolvable'}
	<div class="card" data-line-stage>
		{#if lab.runs.length > 1}<b>{lab.names[lab.runs.indexOf(run)]}</b>{/if}
		{#if lab.lines.until}<RunUntil {run} />{/if}
		<LineView {run} />
	</div>
{/if}

<style>
	.card {
		--code: 0.9em;
		display: flex;
		flex-direction: column;
		gap: 0.3em;
		height: 100%;
		padding: 0.4em 0.6em;
		overflow: hidden;
	}
	.card > :global([data-area='said']) {
		flex: none;
		min-height: 4.2em;
	}
	.card > :global([data-area='code']) {
		display: grid;
		min-height: 0;
	}
</style>
