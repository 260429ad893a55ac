<!-- The line over a tree: what it shows that the title does not say. Small frames have it only at need. -->
<script lang="ts">
	import { isNamed } from '../../heuristics/named.ts';
	import { factsOf } from '../../search/algorithms/index.ts';
	import { NO_NODE } from '../../search/recorder.ts';
	import type { PanelPlan } from '../../settings/page.ts';
	import { kebabCase } from '../../settings/schema.ts';
	import { meaningOfF, unusualConventionsOf } from '../../text/conventions.ts';
	import { iterationLine } from '../../text/iteration-line.ts';
	import { getLab } from '../state/context.ts';
	import { describeNode } from '../state/describe.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import { describeSolution } from '../state/verdict.ts';
	import ZoomButtons from './ZoomButtons.svelte';
	import Lazy from '../ui/Lazy.svelte';

	/** A shorter search would only make its progress flash. */
	const LONG_MS = 300;

	interface Props {
		panel: PanelPlan;
		run: Run;
		selected: number | undefined;
		highlighted: string | null;
	}
	let { panel, run, selected, highlighted }: Props = $props();
	const lab = getLab();
	const frame = getFrame();
	const text = $derived(lab.text.panel);
	const { heuristic } = $derived(run.task);
	const result = $derived(run.resultAt(frame.wholeStep(run)));

	const conventions = $derived(unusualConventionsOf(panel, lab.text));
	const skipped = $derived(panel.skipped.length > 0 && text.skipped(panel.skipped.map(kebabCase)));
	// Like the count, it goes on where the drawing stops.
	const iteration = $derived(
		run.lastStep >= 0 &&
			iterationLine(run.trace, Math.min(lab.timeline.step, run.available), lab.text)
	);

	/** The legend says what f is, unless the panels differ in that. */
	const meaning = $derived.by(() => {
		const { ranksBy } = factsOf(run.task.algorithm);
		const alike = lab.runs.every(({ task }) => factsOf(task.algorithm).ranksBy === ranksBy);
		const said = ranksBy === 'f' ? !frame.roomy : alike;
		return frame.valuesShown && !said && meaningOfF(run.task, lab.text);
	});

	const twin = $derived.by(() => {
		const { selection } = lab.inspection;
		if (!selection || selection.run === run || selected === undefined) return null;
		if (selected === NO_NODE) return text.noTwin(run.result !== null && !run.truncated);
		const { status, fate } = describeNode(run, selected, run.lastStep, lab.text);
		return text.twin(
			heuristic !== null && frame.valuesShown ? run.trace.nodes.h[selected] : null,
			fate === 'expanded' ? status : text.generatedAt(run.trace.generatedAt(selected))
		);
	});

	const stuck = $derived.by(() => {
		if (result?.status !== 'stuck') return null;
		const { keeps, picks } = factsOf(run.task.algorithm);
		if (keeps === 'layer') return text.stuck.layer;
		return text.stuck[picks === 'random-move' ? 'cooled' : 'node'](
			run.trace.nodes.h[run.trace.stuck]
		);
	});

	const solved = $derived(frame.roomy && describeSolution(result, run.task, lab.text));
	const estimate = $derived(
		frame.roomy &&
			frame.valuesShown &&
			heuristic &&
			run.lastStep >= 0 &&
			text.estimate(isNamed(heuristic) ? text.meaningOfH[heuristic] : 'h', run.trace.nodes.h[0])
	);

	const parts = $derived.by(() => {
		const needed = Object.entries({
			solved,
			stuck,
			conventions: conventions.join(lab.text.punctuation.comma),
			skipped,
			iteration,
			highlighted,
			twin,
			meaning: !twin && !highlighted && meaning
		}).filter(([, words]) => words);
		return needed.length === 0 && estimate ? [['estimate', estimate]] : needed;
	});
</script>

<div class={['line', { roomy: frame.roomy }]}>
	{#if !run.ended && (run.preparing || run.progress.ms > LONG_MS)}
		<Lazy load={() => import('./PanelProgress.svelte')} props={{ run }} />
	{:else}
		<p class="help" data-caption>
			{#each parts as [kind, words], place (kind)}{place > 0 ? ' · ' : ''}<span
					class={String(kind)}
				>
					{words}
				</span>{/each}
		</p>
	{/if}
	{#if frame.roomy && lab.controls !== 'none'}<span class="camera"><ZoomButtons {run} /></span>{/if}
</div>

<style>
	.line {
		display: flex;
		align-items: center;
		gap: 0.5em;
	}
	.roomy {
		min-height: 24px;
	}
	p {
		flex: 1;
		min-width: 0;
		line-height: 1.25;
		overflow-wrap: anywhere;
	}
	.line:not(.roomy) p:has(span) {
		padding-top: 0.2em;
	}
	.conventions,
	.stuck {
		color: var(--ink);
	}
	.solved {
		color: var(--solution);
		font-weight: 600;
	}
	.twin {
		color: var(--accent);
	}
	.camera {
		--button: 24px;
		display: flex;
	}
	@media (hover: hover) {
		:global([data-panel]:not(:hover, :focus-within)) .camera {
			opacity: 0;
		}
	}
	@media print {
		.camera {
			visibility: hidden;
		}
	}
</style>
