<!-- A phrase whose nodes can be clicked. -->
<script lang="ts">
	import type { Phrase } from '../../text/phrase.ts';
	import { getLab } from '../state/context.ts';
	import type { Run } from '../state/run.svelte.ts';

	let { run, phrase }: { run: Run; phrase: Phrase } = $props();
	const lab = getLab();
</script>

{#each phrase as part, index (index)}
	{#if typeof part === 'string'}{part}{:else}<button
			class="link"
			onclick={() => lab.inspection.select(run, part.node)}
		>
			{lab.text.names.node(run.trace.numberOf(part.node))}
		</button>{/if}
{/each}
