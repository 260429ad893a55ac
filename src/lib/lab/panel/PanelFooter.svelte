<script lang="ts">
	import Play from '@lucide/svelte/icons/play';
	import { deepens } from '../../search/task.ts';
	import type { PanelPlan } from '../../settings/page.ts';
	import { kebabCase } from '../../settings/schema.ts';
	import { getLab } from '../state/context.ts';
	import { conventionsOf } from '../../text/conventions.ts';
	import type { Run } from '../state/run.svelte.ts';

	let { panel, index, run }: { panel: PanelPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const text = $derived(lab.text.panel);
	const { step } = $derived(lab.timeline);
	const result = $derived(run.resultAt(step));
	const skipped = $derived(
		panel.skipped.length > 0 ? [text.skipped(panel.skipped.map(kebabCase))] : []
	);
	const conventions = $derived([...conventionsOf(panel, lab.text), ...skipped]);

	const counts = $derived.by(() => {
		if (result?.status === 'unsolvable' || run.lastStep < 0) return [text.generated(0, true)];
		if (result) {
			const { generated, maxFrontier, maxDepth, ms } = result;
			return [
				text.generated(generated, true),
				text.maxFrontier(maxFrontier),
				text.maxDepth(maxDepth),
				lab.text.duration(ms)
			];
		}
		if (step > run.lastStep) return [text.generated(run.trace.generatedBy(step), !run.truncated)];
		const waiting = run.trace.steps.frontier[step];
		return [
			text.generated(run.trace.generatedBy(step), true),
			(deepens(run.task.algorithm) ? text.onPath : text.onFrontier)(waiting)
		];
	});
</script>

{#snippet items(list: string[])}
	{#each list as item, place (place)}{place > 0 ? ' · ' : ''}<span>{item}</span>{/each}
{/snippet}

<div class="footer">
	<div class="lines">
		<p class="counts">
			{#if result && result.length !== null}
				<span>
					<b>{text.length(result.length)}</b>{lab.text.punctuation.comma}{text.guarantee(
						result.optimal
					)} ·
				</span>
			{/if}
			{@render items(counts)}
		</p>
		{#if result?.length}
			<button
				aria-label={lab.text.solution.open}
				title={lab.text.solution.open}
				onclick={() => (lab.dialog = { name: 'solution', panel: index })}
			>
				<Play size={11} fill="currentColor" /><span>{lab.text.solution.short}</span>
			</button>
		{/if}
		<p class="conventions">{@render items(conventions)}</p>
	</div>
</div>

<style>
	.footer {
		container-type: inline-size;
		padding: 5px 8px 5px 12px;
		border-top: 1px solid var(--grid);
	}
	.lines {
		display: grid;
		grid-template-columns: minmax(0, 1fr) auto;
		align-items: center;
		gap: 0 6px;
		font-size: 12px;
		line-height: 17px;
	}
	p span {
		display: inline-block;
		max-width: 100%;
		overflow-wrap: anywhere;
	}
	b {
		color: var(--solution);
		font-size: 1.1em;
		line-height: 1;
	}
	.counts {
		grid-area: 1 / 1;
	}
	.conventions {
		grid-area: 2 / 1;
		color: var(--muted);
	}
	button {
		grid-area: 1 / 2 / span 2;
		min-height: 28px;
		padding: 0 9px;
		font-size: 13px;
	}
	@container (width < 650px) {
		/* As tall before the finish as after it, so that the tree keeps its size. */
		.counts {
			min-height: 2lh;
		}
		button {
			grid-row-end: span 1;
		}
		.conventions {
			grid-column-end: span 2;
		}
	}
	@container (width < 440px) {
		.lines {
			font-size: 11px;
			line-height: 14px;
		}
		button span {
			display: none;
		}
	}
</style>
