<!-- When a node came and went, as links to those steps. -->
<script lang="ts">
	import { explainWords } from '../../../text/explain.ts';
	import { STATUSES } from '../../../trace/trace.ts';
	import { getLab } from '../../state/context.ts';
	import type { Run } from '../../state/run.svelte.ts';

	let { run, node }: { run: Run; node: number } = $props();
	const lab = getLab();
	const words = $derived(explainWords(lab.text).node);
	const { comma, stop } = $derived(lab.text.punctuation);
	const fate = $derived(STATUSES[run.trace.statusAt(node, run.lastStep)]);
	const stayed = $derived(run.result && !run.truncated ? words.neverLeft : words.notLeftYet);
</script>

{#snippet at(what: string, step: number)}
	{what}<button class="link" onclick={() => lab.timeline.seek(step)}>{words.stepLink(step)}</button>
{/snippet}

<!-- prettier-ignore -->
<span>{@render at(words.generated, run.trace.generatedAt(node))}{comma}{#if fate === 'waiting'}{stayed}{:else}{@render at(words.left[fate], run.trace.nodes.leftAt[node])}{/if}{stop}</span>
