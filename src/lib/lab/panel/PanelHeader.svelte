<script lang="ts">
	import Ellipsis from '@lucide/svelte/icons/ellipsis';
	import Maximize from '@lucide/svelte/icons/maximize';
	import Route from '@lucide/svelte/icons/route';
	import type { LabPlan } from '../../settings/page.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';
	import Lazy from '../ui/Lazy.svelte';
	import Menu from '../ui/Menu.svelte';
	import PanelTitle from './PanelTitle.svelte';
	import { titleFit } from './title-fit.ts';

	let { plan, index, run }: { plan: LabPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const frame = getFrame();
	const { text, timeline } = $derived(lab);
	const step = $derived(Math.min(timeline.step, run.expanded));
	const result = $derived(run.resultAt(frame.wholeStep(run)));
	const fit = $derived(titleFit(lab, frame));
	const camera = $derived(lab.map.camera(run));
	const zoomed = $derived(!frame.roomy && camera.mode !== 'fit' && lab.controls !== 'none');
</script>

<div class={['title', { compact: frame.small, large: fit.large && !frame.small }]}>
	<PanelTitle {plan} {index} {run} {fit} />
	<p class="count" style:visibility={lab.hopeless ? 'hidden' : null}>
		<b>{text.number(step)}</b>
		<span class={['help', { unseen: !fit.unit || (zoomed && fit.brief) }]}>
			{text.panel.expanded}
		</span>
	</p>
	<div class="buttons">
		{#if zoomed}
			<IconButton
				icon={Maximize}
				label={text.tree.fit}
				onclick={() => [frame.focus(), camera.fit()]}
			/>
		{/if}
		{#if result?.length && fit.solution !== 'in-menu'}
			<button
				class="quiet solution"
				aria-label={text.solution.open}
				title={text.solution.open}
				aria-expanded={frame.solution === run}
				data-opens-solution
				onclick={() => (frame.solution = frame.solution === run ? null : run)}
			>
				<Route size={15} />{#if fit.solution === 'named'}{text.solution.short}{/if}
			</button>
		{/if}
		{#if !frame.presenting}
			<Menu icon={Ellipsis} label={text.panel.details(lab.names[index])}>
				<Lazy load={() => import('./PanelDetails.svelte')} props={{ plan, index, run, fit }} />
			</Menu>
		{/if}
	</div>
</div>
<div class="bar">
	<div
		class={{ done: result?.status === 'solved' }}
		style:width="{(100 * step) / (timeline.total || 1)}%"
	></div>
</div>

<style>
	.title {
		--button: 28px;
		display: flex;
		align-items: center;
		height: 2.3em;
	}
	.compact {
		height: 28px;
	}
	/* What changes in every frame has a layer of its own. */
	.count,
	.bar {
		will-change: transform;
	}
	.count {
		margin: 0 0.3em 0 auto;
		padding-left: 0.3em;
		white-space: nowrap;
	}
	b {
		font-size: 1.15em;
		letter-spacing: -0.02em;
	}
	.large b {
		font-size: 1.45em;
	}
	.buttons {
		display: flex;
		flex: none;
		min-width: 0.25em;
	}
	.solution {
		gap: 0.3em;
		min-width: var(--button);
		min-height: var(--button);
		padding: 0 0.4em;
		color: var(--solution);
		font-weight: 600;
	}
	.solution[aria-expanded='true'],
	.solution:hover {
		color: var(--ink);
	}
	.bar {
		height: 0.25em;
		margin-right: 0.45em;
		overflow: hidden;
		border-radius: 1em;
		background: var(--grid);
		forced-color-adjust: none;
	}
	.bar div {
		min-width: 2px;
		height: 100%;
		background: var(--ink);
	}
	.bar .done {
		background: var(--solution);
	}
	@media print {
		.buttons {
			display: none;
		}
	}
</style>
