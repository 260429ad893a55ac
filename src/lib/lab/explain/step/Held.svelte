<!-- What the search holds: OPEN, its path or its beam. A local search shows what lies around it. -->
<script lang="ts">
	import type { Job } from '../../../puzzle/job.ts';
	import { NO_NODE } from '../../../search/recorder.ts';
	import { explainWords } from '../../../text/explain.ts';
	import { listHeadings } from '../../../text/step.ts';
	import { openList, openListDuring } from '../../../trace/open-list.ts';
	import { stepFacts } from '../../../trace/step-facts.ts';
	import { computed } from '../../state/computed.svelte.ts';
	import { getLab } from '../../state/context.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import Queue from '../Queue.svelte';
	import { steadyStep } from '../steady-step.svelte.ts';

	let { run, shuffled = false }: { run: Run; /** Hides which is next. */ shuffled?: boolean } =
		$props();
	const lab = getLab();
	const { names, number, punctuation } = $derived(lab.text);
	const words = $derived(explainWords(lab.text).step);
	const { trace } = $derived(run);
	const headings = $derived(listHeadings(run.task, lab.text));
	const steady = steadyStep(lab, () => run);
	const step = $derived(steady.current);
	const settled = $derived(step === lab.timeline.step ? lab.lines.shown(run)?.outcomes : undefined);
	const local = $derived(trace.facts.keeps === 'node' && step > 0);

	const open = computed(
		lab.scheduler,
		() => (step >= 0 && !local ? run : null),
		(run) => (void run.result, listAt(run, step, settled, shuffled))
	);
	function* listAt({ trace }: Run, step: number, settled?: number, byAge = false): Job<Int32Array> {
		const list = yield* settled === undefined
			? openList(trace, step)
			: openListDuring(trace, stepFacts(trace, step), settled);
		return byAge ? list.sort() : list;
	}
</script>

{#if local}
	{const { node, outcomes } = $derived(stepFacts(trace, step))}
	<Queue
		{run}
		nodes={Int32Array.from(outcomes.slice(0, settled), ({ child, twin }) =>
			child === NO_NODE ? twin : child
		)}
		title={words.neighbours(names.node(trace.numberOf(node)))}
		note={words.whoseH(trace.nodes.h[node])}
		lead={(near) => (near < node ? words.wayBack : names.move[trace.nodes.move[near]])}
	/>
{:else}
	{const nodes = $derived(open.current ?? new Int32Array())}
	<Queue
		{run}
		{nodes}
		title={headings.open}
		note={number(nodes.length) +
			punctuation.comma +
			(shuffled ? words.oldestFirst : headings.openOrder)}
	/>
{/if}
