<script lang="ts">
	import type { Task } from '../../../search/task.ts';
	import { explainWords } from '../../../text/explain.ts';
	import { pseudocode } from '../../../text/pseudocode.ts';
	import type { LineName } from '../../../trace/program.ts';
	import { getLab } from '../../state/context.ts';

	let { task, lit }: { task: Task; lit: LineName[] } = $props();
	const lab = getLab();
	const words = $derived(explainWords(lab.text));
	let list: HTMLElement;

	// In a low box the lit line is kept in view.
	$effect(() => {
		const line = lit.length === 1 && list.querySelector<HTMLElement>(`[data-line=${lit[0]}]`);
		if (line) list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
	});
</script>

<ol aria-label={words.step.code} bind:this={list}>
	{#each pseudocode(task, words.code) as { name, indent, text } (name)}
		{const runs = $derived(lit.includes(name))}
		<li class={{ runs }} style:--indent={indent} data-line={name}>
			{text}{#if runs}<span class="unseen">{lab.text.punctuation.comma}{words.step.runs}</span>{/if}
		</li>
	{/each}
</ol>

<style>
	ol {
		position: relative;
		padding: 4px 0;
		overflow: hidden;
		border-radius: 8px;
		background: var(--page);
		color: var(--muted);
		font: var(--code, 11.5px) / 1.4 var(--mono);
		list-style: none;
	}
	li {
		position: relative;
		padding-left: calc(4px + (var(--indent) * 1.5 + 2) * 1ch);
		border-left: 3px solid transparent;
		text-indent: -2ch;
	}
	.runs {
		border-color: var(--accent);
		background: var(--marked);
		color: var(--ink);
	}
	@media (forced-colors: active) {
		li:not(.runs) {
			border-color: Canvas;
		}
	}
</style>
