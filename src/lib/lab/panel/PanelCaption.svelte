<!-- The line over a tree: what it shows that the title does not say. -->
<script lang="ts">
	import { isNamed } from '../../heuristics/named.ts';
	import { NO_NODE } from '../../search/recorder.ts';
	import { deepens } from '../../search/task.ts';
	import { detailsOf, meaningOfF } from '../../text/conventions.ts';
	import { getLab } from '../state/context.ts';
	import { describeNode } from '../state/describe.ts';
	import type { Run } from '../state/run.svelte.ts';

	interface Props {
		run: Run;
		selected: number | undefined;
		highlighted: string | null;
	}
	let { run, selected, highlighted }: Props = $props();
	const lab = getLab();
	const text = $derived(lab.text.panel);
	const { algorithm, heuristic } = $derived(run.task);

	const iteration = $derived.by(() => {
		const number = run.trace.iterationAt(lab.drawnStep(run));
		const bound = run.lastStep >= 0 ? run.trace.iterations[number]?.bound : undefined;
		return bound !== undefined && deepens(algorithm)
			? text.iteration[algorithm](number, bound)
			: null;
	});
	const meaning = $derived(meaningOfF(run.task, lab.text));

	const details = $derived(
		detailsOf(
			run.task,
			lab.runs.map(({ task }) => task),
			lab.text
		)
	);

	const twin = $derived.by(() => {
		const { selection } = lab.inspection;
		if (!selection || selection.run === run || selected === undefined) return null;
		if (selected === NO_NODE) return text.noTwin(run.result !== null && !run.truncated);
		const { status, fate } = describeNode(run, selected, run.lastStep, lab.text);
		const h = heuristic === null ? null : run.trace.nodes.h[selected];
		return text.twin(
			h,
			fate === 'expanded' ? status : text.generatedAt(run.trace.generatedAt(selected))
		);
	});

	const estimate = $derived.by(() => {
		if (!heuristic || lab.narrow || details || iteration || meaning || run.lastStep < 0)
			return null;
		return text.estimate(
			isNamed(heuristic) ? text.meaningOfH[heuristic] : 'h',
			run.trace.nodes.h[0]
		);
	});
	const parts = $derived([iteration, twin ?? highlighted ?? meaning ?? estimate].filter(Boolean));
</script>

<p class={['help', { narrow: lab.narrow, twin }]} data-caption>
	<span>
		{#if details}<b>{details}</b>{parts.length > 0 ? ' · ' : ''}{/if}{parts.join(' · ')}
	</span>
</p>

<style>
	/* The camera's buttons stand at its right. */
	p {
		display: flex;
		align-items: center;
		min-height: 30px;
		margin-right: 102px;
		line-height: 1.2;
	}
	b {
		color: var(--ink);
	}
	p.twin {
		color: var(--accent);
	}
	.narrow {
		min-height: 0;
		margin: 2px 0 0;
	}
	@container (width < 430px) {
		p.help {
			font-size: 11.5px;
		}
	}
</style>
