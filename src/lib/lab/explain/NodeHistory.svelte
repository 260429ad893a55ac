<!-- When a node came and went, as links to those steps. -->
<script lang="ts">
	import { STATUSES } from '../../trace/trace.ts';
	import { getLab } from '../state/context.ts';
	import type { Run } from '../state/run.svelte.ts';

	let { run, node }: { run: Run; node: number } = $props();
	const lab = getLab();
	const text = $derived(lab.text.explain.node);
	const fate = $derived(STATUSES[run.trace.statusAt(node, run.lastStep)]);
</script>

{#snippet link(step: number)}
	<button class="link" onclick={() => lab.timeline.seek(step)}>{text.stepLink(step)}</button>
{/snippet}

{text.generated}
{@render link(run.trace.generatedAt(node))},
{#if fate === 'waiting'}
	{run.result && !run.truncated ? text.neverLeft : text.notLeftYet}.
{:else}
	{text.left[fate]} {@render link(run.trace.nodes.leftAt[node])}.
{/if}
