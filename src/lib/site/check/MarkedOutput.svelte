<!-- A program's output, with each part that was read marked as what it was taken for. -->
<script lang="ts">
	import type { MarkedLine, MarkKind } from '../../study/check/marks.ts';
	import { getSite } from '../context.ts';
	import { checkVoice } from './words.ts';

	let { lines }: { lines: MarkedLine[] } = $props();
	const site = getSite();
	const words = $derived(checkVoice(site).words.reading);
	const used = $derived(
		new Set(lines.flatMap((own) => ('pieces' in own ? own.pieces.map(({ kind }) => kind) : [])))
	);
	const kinds = $derived((Object.keys(words.kinds) as MarkKind[]).filter((kind) => used.has(kind)));

	function showFault(box: HTMLElement) {
		const fault =
			lines.length > 0 && box.querySelector<HTMLElement>('[data-kind=fault], [data-kind=unread]');
		if (fault) box.scrollTop = fault.offsetTop - box.clientHeight / 2;
	}
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
	class="lines"
	role="group"
	aria-label={words.title}
	tabindex="0"
	data-marked
	{@attach showFault}
>
	{#each lines as own, index (index)}
		{#if 'pieces' in own}
			<div class="line" data-line={own.line}>
				{#each own.pieces as { text, kind }, at (at)}{#if kind}<mark
							data-kind={kind}
							title={words.kinds[kind]}
						>
							{text}
						</mark>{:else}{text}{/if}{/each}
			</div>
		{:else}
			<div class="help skipped">{words.skipped(own.skipped)}</div>
		{/if}
	{/each}
</div>
<p class="row key">
	{#each kinds as kind (kind)}<mark data-kind={kind}>{words.kinds[kind]}</mark>{/each}
</p>

<style>
	.lines {
		position: relative;
		max-height: 250px;
		overflow: auto;
		padding: 6px 0;
		border-radius: 8px;
		background: var(--page);
		color: var(--muted);
		font: 12.5px / 1.6 var(--mono);
	}
	.line {
		white-space: pre;
	}
	.line::before {
		display: inline-block;
		min-width: 3.5ch;
		padding-inline: 4px 10px;
		content: attr(data-line);
		text-align: right;
	}
	.skipped {
		padding: 4px 12px;
		font-style: italic;
	}
	.key {
		gap: 4px 8px;
		font-size: var(--small);
	}
	.key mark {
		padding-inline: 5px;
	}
	/* Each kind has a line of its own as well as a colour. */
	mark {
		border-bottom: 2px solid var(--hue);
		border-radius: 3px;
		background: color-mix(in srgb, var(--hue) 16%, transparent);
		color: var(--ink);
		--hue: var(--muted);
	}
	[data-kind='goal'] {
		border-bottom-style: double;
		border-bottom-width: 3px;
	}
	[data-kind='solution'] {
		--hue: var(--solution);
	}
	[data-kind='order'] {
		border-bottom-width: 0;
		--hue: var(--accent);
	}
	[data-kind='value'] {
		border-bottom-style: dotted;
		--hue: #9b6bd6;
	}
	[data-kind='count'] {
		font-weight: 700;
		--hue: #d08a00;
	}
	[data-kind='fault'] {
		outline: 2px solid var(--hue);
		border-bottom-width: 0;
		--hue: var(--danger);
	}
	[data-kind='unread'] {
		border-bottom-style: dashed;
		background: none;
	}
</style>
