<script lang="ts">
	import ChevronsRight from '@lucide/svelte/icons/chevrons-right';

	import { deepens } from '../../search/task.ts';
	import { actionsOf, pseudocode } from '../../text/pseudocode.ts';
	import { storySentence } from '../../text/story.ts';
	import { MOST_WITH_GHOSTS } from '../../tree/layout.ts';
	import { getLab } from '../state/context.ts';
	import { storyOf } from '../state/queries.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const { inspection } = lab;
	const text = $derived(lab.text.explain.step);
	const story = storyOf(lab, () => run);
	const unrecorded = $derived(run.truncated && lab.timeline.step > run.lastStep);
	const span = $derived(run.trace.spanAt(lab.drawnStep(run)));
	const done = $derived(story.current && !unrecorded ? actionsOf(story.current) : []);
</script>

<div class="beside">
	<p class="sentence" data-step-sentence>
		{#if unrecorded}
			{lab.text.explain.beyondRecord(run.lastStep)}
		{:else if story.current}
			{#each storySentence(story.current, run.trace, lab.text) as part, index (index)}
				{#if typeof part === 'string'}{part}{:else}<button
						class="link"
						onclick={() => inspection.select(run, part.node)}
					>
						{lab.text.names.node(run.trace.numberOf(part.node))}
					</button>{/if}
			{/each}
		{/if}
	</p>
	<ol aria-label={text.code}>
		{#each pseudocode(run.task, lab.text) as [indent, line, ...actions] (line)}
			{const runs = $derived(actions.some((action) => done.includes(action)))}
			<li class={{ runs }} style:--indent={indent}>
				{line}{#if runs}<span class="unseen">, {text.runs}</span>{/if}
			</li>
		{/each}
	</ol>
</div>
<div class="row controls">
	<label class="row">
		<input type="checkbox" bind:checked={inspection.ghosts} />
		{text.ghosts}
	</label>
	<button aria-keyshortcuts="N" onclick={() => lab.nextLayer()}>
		{deepens(run.task.algorithm) ? text.nextIteration : text.nextLayer}<ChevronsRight size={15} />
	</button>
</div>
{#if inspection.ghosts && span.end - span.root > MOST_WITH_GHOSTS}
	<p class="help">{text.ghostsLimit(MOST_WITH_GHOSTS)}</p>
{/if}

<style>
	.beside {
		display: flex;
		flex-wrap: wrap;
		gap: 8px 12px;
	}
	/* Room for a usual sentence, so that what follows stays put from step to step. */
	.sentence {
		flex: 1 1 220px;
		min-height: 5.6em;
	}
	ol {
		flex: 1 1 250px;
		align-self: start;
		padding: 4px 0;
		border-radius: 8px;
		background: var(--page);
		color: var(--muted);
		font: 11.5px/1.5 var(--mono);
		list-style: none;
	}
	li {
		position: relative;
		padding-left: calc(6px + (var(--indent) * 2 + 2) * 1ch);
		border-left: 3px solid transparent;
		text-indent: -2ch;
	}
	.runs {
		border-color: var(--accent);
		background: var(--marked);
		color: var(--ink);
	}
	.controls {
		justify-content: space-between;
		font-size: 13px;
	}
	label.row {
		gap: 2px;
		min-height: 28px;
	}
</style>
