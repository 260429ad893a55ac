<!-- What another panel made of the selected board. -->
<script lang="ts">
	import { NO_NODE } from '../../../search/recorder.ts';
	import { explainWords } from '../../../text/explain.ts';
	import { getLab } from '../../state/context.ts';
	import { describeNode } from '../../state/describe.ts';
	import { selectedIn } from '../../state/queries.svelte.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import NodeHistory from './NodeHistory.svelte';

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const text = $derived(explainWords(lab.text).node);
	const twin = selectedIn(lab, () => run);
</script>

{#if twin.current === NO_NODE}
	{run.result && !run.truncated ? text.neverReached : text.notYetReached}
{:else if twin.current !== undefined}
	{const { name, costs } = $derived(describeNode(run, twin.current, run.lastStep, lab.text))}
	{text.twin(name, costs)}
	<NodeHistory {run} node={twin.current} />
{/if}
