<!-- A list of nodes that draws only the rows in view, and shares its selection with the tree. -->
<script lang="ts">
	import { range } from 'd3';
	import { untrack } from 'svelte';
	import { formatBoard } from '../../puzzle/board.ts';
	import { handleKey } from '../keys.ts';
	import { getLab } from '../state/context.ts';
	import type { Run } from '../state/run.svelte.ts';

	interface Props {
		run: Run;
		nodes: Int32Array;
		label: string;
		selected: number | undefined;
		/** The most rows in view. */
		rows: number;
		reversed?: boolean;
		/** What stands before a node's name. */
		lead?: (node: number) => string;
	}
	let { run, nodes, label, selected, rows, reversed = false, lead }: Props = $props();

	const ROW = 24;
	/** Browsers cap an element's height, so a longer list scrolls faster than its scroll bar. */
	const TALLEST = 15_000_000;

	const lab = getLab();
	const id = $props.id();
	let list: HTMLElement;
	let scrollTop = $state(0);

	const height = $derived(Math.min(nodes.length * ROW, TALLEST));
	const speed = $derived(
		height < TALLEST ? 1 : ((nodes.length - rows) * ROW) / (height - rows * ROW)
	);
	const top = $derived(Math.min(scrollTop, Math.max(height - rows * ROW, 0)));
	const firstRow = $derived((top * speed) / ROW);
	const shown = $derived(
		range(
			Math.max(Math.floor(firstRow) - 2, 0),
			Math.min(Math.ceil(firstRow) + rows + 2, nodes.length)
		)
	);
	const flipped = (index: number) => (reversed ? nodes.length - 1 - index : index);
	const selectedRow = $derived.by(() => {
		const index = selected === undefined || selected < 0 ? -1 : nodes.indexOf(selected);
		return index < 0 ? -1 : flipped(index);
	});

	$effect(() => {
		void selected;
		untrack(() => {
			if (selectedRow < 0) return;
			const first = Math.min(Math.max(firstRow, selectedRow - rows + 1), selectedRow);
			list.scrollTop = scrollTop = (first * ROW) / speed;
		});
	});

	function select(row: number) {
		if (nodes.length > 0)
			lab.inspection.select(run, nodes[flipped(Math.min(Math.max(row, 0), nodes.length - 1))]);
	}

	function onkeydown(event: KeyboardEvent) {
		const by = (offset: number) => () =>
			select(selectedRow < 0 ? Math.ceil(firstRow) : selectedRow + offset);
		handleKey(event, {
			ArrowUp: by(-1),
			ArrowDown: by(1),
			PageUp: by(-rows),
			PageDown: by(rows),
			Home: () => select(0),
			End: () => select(Infinity),
			Enter: () => lab.inspection.showInspector()
		});
	}
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (an empty listbox is not allowed, but it keeps the focus) -->
<div
	class="list"
	role={nodes.length > 0 ? 'listbox' : 'group'}
	tabindex="0"
	aria-label={label}
	aria-activedescendant={shown.includes(selectedRow) ? `${id}-${selectedRow}` : undefined}
	style:height="{rows * ROW}px"
	bind:this={list}
	onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
	{onkeydown}
>
	<div class="rows" role="presentation" style:height="{height}px">
		{#each shown as row (row)}
			{const node = $derived(nodes[flipped(row)])}
			<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
			<div
				id="{id}-{row}"
				role="option"
				aria-selected={row === selectedRow}
				aria-posinset={row + 1}
				aria-setsize={nodes.length}
				style:top="{top + (row - firstRow) * ROW}px"
				onclick={() => select(row)}
			>
				{#if lead}<span class="lead">{lead(node)}</span>{/if}
				<b>{lab.text.names.node(run.trace.numberOf(node))}</b>
				<span class="board">{formatBoard(run.boards.boardOf(node))}</span>
				<span>{lab.text.names.sum(run.trace, node)}</span>
			</div>
		{/each}
	</div>
	{#if nodes.length === 0}<p class="help">{lab.text.explain.lists.empty}</p>{/if}
</div>

<style>
	.list {
		box-sizing: content-box;
		overflow: hidden auto;
		overflow-anchor: none;
		border: 1px solid var(--line);
		border-radius: 8px;
		font-size: 12px;
		scrollbar-width: thin;
	}
	.rows {
		position: relative;
		overflow: hidden;
	}
	[role='option'] {
		position: absolute;
		display: flex;
		align-items: center;
		gap: 7px;
		width: 100%;
		height: 24px;
		padding: 0 6px;
		white-space: nowrap;
		cursor: pointer;
	}
	[role='option']:hover {
		background: var(--grid);
	}
	[role='option'][aria-selected='true'] {
		background: var(--marked);
		box-shadow: inset 3px 0 var(--accent);
	}
	b,
	.lead {
		min-width: 2.2em;
		flex: none;
	}
	.lead {
		width: 3em;
	}
	.board {
		flex: 1;
		overflow: hidden;
		color: var(--muted);
		text-overflow: ellipsis;
	}
	p {
		padding: 4px 8px;
	}
</style>
