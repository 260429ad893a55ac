<script lang="ts">
	import Play from '@lucide/svelte/icons/play';
	import type { PanelPlan } from '../../settings/page.ts';
	import { kebabCase } from '../../settings/schema.ts';
	import { getLab } from '../state/context.ts';
	import { conventionsOf } from '../state/conventions.ts';
	import type { Run } from '../state/run.svelte.ts';

	let { panel, index, run }: { panel: PanelPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const text = $derived(lab.text.panel);
	const { step } = $derived(lab.timeline);
	const result = $derived(run.resultAt(step));
	const generated = $derived(
		result?.generated ?? (run.lastStep < 0 ? 0 : run.trace.generatedBy(step))
	);
	const skipped = $derived(
		panel.skipped.length > 0 ? [text.skipped(panel.skipped.map(kebabCase))] : []
	);
	const conventions = $derived([...conventionsOf(panel, lab.text), ...skipped].join(' · '));
	const waiting = $derived(step <= run.lastStep ? run.trace.steps.frontier[step] : null);
</script>

<div class="footer">
	<div class="outcome">
		<p>
			{#if result && result.length !== null}
				<b>{text.length(result.length)}</b>, {text.guarantee(result.optimal)} ·
			{/if}
			{text.generated(generated, result !== null || !run.truncated || step <= run.lastStep)}
			{#if result && result.generated > 0}
				· {text.peaks(result.maxFrontier, result.maxDepth)} · {text.time(result.ms)}
			{:else if waiting !== null}
				· {text.waiting(waiting, run.task.algorithm)}
			{/if}
		</p>
		{#if result?.length}
			<button
				aria-label={lab.text.solution.open}
				onclick={() => (lab.dialog = { name: 'solution', panel: index })}
			>
				<Play size={11} fill="currentColor" /><span>{lab.text.solution.open}</span>
			</button>
		{/if}
	</div>
	{#if lab.editable}
		<button
			class="conventions"
			title={text.changeOptions}
			onclick={() => (lab.dialog = { name: 'options', panel: index })}
		>
			{conventions}
		</button>
	{:else}
		<p class="conventions">{conventions}</p>
	{/if}
</div>

<style>
	.footer {
		container-type: inline-size;
		padding: 4px 12px 2px;
		border-top: 1px solid var(--grid);
		color: var(--muted);
		font-size: 12.5px;
		line-height: 1.3;
	}
	/* As tall before the finish as after it, so that the tree keeps its size. */
	.outcome {
		display: flex;
		align-items: center;
		justify-content: space-between;
		gap: 8px;
		min-height: 26px;
	}
	b {
		color: var(--solution);
		font-size: 1.1em;
	}
	.outcome button {
		flex: none;
		min-height: 26px;
		padding: 0 8px;
		color: var(--ink);
	}
	.conventions {
		display: flex;
		align-items: center;
		min-height: 24px;
		padding: 0;
		border: 0;
		background: none;
		font-size: 11.5px;
		text-align: left;
	}
	button.conventions:hover {
		color: var(--ink);
		text-decoration: underline;
	}
	@container (width < 660px) {
		.outcome {
			min-height: 36px;
		}
	}
	@container (width < 400px) {
		.outcome {
			min-height: 32px;
			font-size: 11px;
		}
		.outcome span {
			display: none;
		}
		.conventions {
			font-size: 10.5px;
		}
	}
</style>
