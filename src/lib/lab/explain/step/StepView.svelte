<script lang="ts">
	import { explainWords } from '../../../text/explain.ts';
	import { listHeadings } from '../../../text/step.ts';
	import { closedList } from '../../../trace/open-list.ts';
	import { MOST_WITH_DISCARDED } from '../../../tree/limits.ts';
	import { getLab } from '../../state/context.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import Lazy from '../../ui/Lazy.svelte';
	import HChart from '../charts/HChart.svelte';
	import Queue from '../Queue.svelte';
	import WholeStep from './WholeStep.svelte';

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const { lines } = lab;
	const words = $derived(explainWords(lab.text).step);
	const step = $derived(lab.drawnStep(run));
	const span = $derived(run.trace.spanAt(step));
	const { keeps } = $derived(run.trace.facts);
	const headings = $derived(listHeadings(run.task, lab.text));
</script>

{#if lines.until}<Lazy load={() => import('../lines/RunUntil.svelte')} props={{ run }} />{/if}
<div class={['step', { lines: lines.on }]}>
	{#if lines.on || lines.asks}
		<Lazy load={() => import('../lines/LineView.svelte')} props={{ run }} />
	{:else}
		<WholeStep {run} />
	{/if}
	<div data-area="past">
		{#if step >= 0 && keeps === 'node'}
			<HChart panels={[{ run, name: lab.names[lab.runs.indexOf(run)] }]} />
		{:else if step >= 0}
			{const nodes = $derived(closedList(run.trace, step))}
			<Queue
				{run}
				{nodes}
				reversed
				title={headings.closed}
				note={lab.text.number(nodes.length) + lab.text.punctuation.comma + headings.closedOrder}
			/>
		{/if}
		{#if keeps === 'path'}<p class="help">{words.forgets}</p>{/if}
		{#if lab.inspection.discarded && span.end - span.root > MOST_WITH_DISCARDED}
			<p class="help">{words.discardedLimit(MOST_WITH_DISCARDED)}</p>
		{/if}
	</div>
</div>

<style>
	.step {
		display: grid;
		grid-template: 'said' 'held' 'code' 'past' / minmax(0, 1fr);
		gap: 8px 14px;
	}
	.step > :global([data-area='said']) {
		grid-area: said;
	}
	.step > :global([data-area='held']) {
		grid-area: held;
	}
	.step > :global([data-area='code']) {
		grid-area: code;
	}
	[data-area='past'] {
		grid-area: past;
	}
	/* Room for a usual sentence, so that what follows stays put from step to step. */
	@container (height > 420px) {
		.step > :global([data-area='said']) {
			min-height: 7em;
		}
		.lines > :global([data-area='said']) {
			min-height: 4.2em;
		}
	}
	@container (width >= 540px) {
		.step {
			grid-template: 'said held' 'code past' / minmax(0, 1fr) minmax(0, 1fr);
		}
		.lines {
			grid-template: 'code said' 4.2em 'code held' 'past past' / minmax(0, 1fr) minmax(0, 1fr);
		}
	}
	@container (width < 540px) and (height <= 420px) {
		.lines {
			grid-template: 'said' minmax(2.8em, auto) 'code' 'held' 'past' / minmax(0, 1fr);
			gap: 4px;
		}
		.lines :global(li:not(.runs)) {
			display: none;
		}
	}
</style>
