<!-- Nodes as a row of small boards. It draws only those in view, and shares its selection with the tree. -->
<script lang="ts">
	import { range } from 'd3';
	import { untrack } from 'svelte';
	import { explainWords } from '../../text/explain.ts';
	import { handleKey } from '../keys.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { boardAspect } from '../state/grid.ts';
	import { selectedIn } from '../state/queries.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import BoardCard from '../ui/BoardCard.svelte';

	interface Props {
		run: Run;
		nodes: Int32Array;
		title: string;
		note: string;
		reversed?: boolean;
		/** What stands before a node's name. */
		lead?: (node: number) => string;
	}
	let { run, nodes, title, note, reversed = false, lead }: Props = $props();

	/** Browsers cap an element's width, so a longer row scrolls faster than its scroll bar. */
	const WIDEST = 15_000_000;
	/** In ems: between cards, and what a name and a footer add to a board's height. */
	const [GAP, LABELS] = [0.45, 2.85];

	const lab = getLab();
	const frame = getFrame();
	const { names } = $derived(lab.text);
	const { comma } = $derived(lab.text.punctuation);
	const id = $props.id();
	const selected = selectedIn(lab, () => run);
	let list: HTMLElement;
	let scrollLeft = $state(0);
	let inView = $state(300);

	const { trace, task } = $derived(run);
	const cardWidth = $derived(task.start.cells.length > 9 ? 5.2 : 4.7);
	const pitch = $derived((cardWidth + GAP) * frame.fontSize);
	const fitting = $derived(inView / pitch);
	const width = $derived(Math.min(nodes.length * pitch, WIDEST));
	const speed = $derived(width < WIDEST ? 1 : (nodes.length * pitch - inView) / (width - inView));
	const left = $derived(Math.min(scrollLeft, Math.max(width - inView, 0)));
	const first = $derived((left * speed) / pitch);
	const shown = $derived(
		range(Math.max(Math.floor(first) - 1, 0), Math.min(first + fitting + 1, nodes.length))
	);
	const flipped = (place: number) => (reversed ? nodes.length - 1 - place : place);
	const selectedPlace = $derived.by(() => {
		const index = selected.current === undefined ? -1 : nodes.indexOf(selected.current);
		return index < 0 ? -1 : flipped(index);
	});

	$effect(() => {
		void selected.current;
		untrack(() => {
			if (selectedPlace < 0) return;
			const from = Math.min(Math.max(first, selectedPlace - fitting + 1), selectedPlace);
			list.scrollLeft = scrollLeft = (from * pitch) / speed;
		});
	});

	function select(place: number) {
		if (nodes.length > 0)
			lab.inspection.select(run, nodes[flipped(Math.min(Math.max(place, 0), nodes.length - 1))]);
	}

	function onkeydown(event: KeyboardEvent) {
		const by = (offset: number) => () =>
			select(selectedPlace < 0 ? Math.ceil(first) : selectedPlace + offset);
		handleKey(event, {
			ArrowLeft: by(-1),
			ArrowRight: by(1),
			Home: () => select(0),
			End: () => select(Infinity),
			Enter: () => lab.inspection.showInspector()
		});
	}
</script>

<div class="queue">
	<p><b>{title}</b> <span class="help">{note}</span></p>
	<!-- svelte-ignore a11y_no_noninteractive_tabindex (an empty listbox is not allowed, but it keeps the focus) -->
	<div
		class="list"
		role={nodes.length > 0 ? 'listbox' : 'group'}
		tabindex="0"
		aria-label="{title} {note}"
		aria-orientation={nodes.length > 0 ? 'horizontal' : undefined}
		aria-activedescendant={shown.includes(selectedPlace) ? `${id}-${selectedPlace}` : undefined}
		bind:this={list}
		bind:clientWidth={inView}
		onscroll={({ currentTarget }) => (scrollLeft = currentTarget.scrollLeft)}
		onpointerleave={() => (lab.map.hovered = null)}
		{onkeydown}
	>
		<div
			class={['cards', { slides: speed === 1 && !lab.timeline.playing }]}
			role="presentation"
			style:width="{width || inView}px"
			style:height="{cardWidth * boardAspect(task.start) + LABELS}em"
		>
			{#each shown as place (nodes[flipped(place)])}
				{const node = $derived(nodes[flipped(place)])}
				{const name = $derived(names.node(trace.numberOf(node)))}
				{const board = $derived(run.boards.boardOf(node))}
				{const sum = $derived(frame.valuesShown ? names.sum(trace, node) : '')}
				<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
				<div
					id="{id}-{place}"
					role="option"
					aria-label={[lead?.(node), name, lab.text.setup.spoken(board), sum]
						.filter(Boolean)
						.join(comma)}
					aria-selected={place === selectedPlace}
					aria-posinset={place + 1}
					aria-setsize={nodes.length}
					style:left="{left + (place - first) * pitch}px"
					style:width="{pitch}px"
					onclick={() => select(place)}
					onpointerenter={() => (lab.map.hovered = { run, node })}
				>
					<span class="name">{lead?.(node)} <b>{name}</b></span>
					<BoardCard
						{board}
						goal={task.goal}
						moved={trace.nodes.tile[node]}
						footer={sum}
						colour={frame.valuesShown ? lab.map.colourOf(trace.f(node)) : null}
						look="plain"
						width={cardWidth}
					/>
				</div>
			{:else}
				<p class="help">{explainWords(lab.text).step.empty}</p>
			{/each}
		</div>
	</div>
</div>

<style>
	.queue {
		min-width: 0;
	}
	.queue > p {
		overflow: hidden;
		font-size: var(--small);
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.list {
		overflow: auto hidden;
		overflow-anchor: none;
		border-radius: 6px;
		outline-offset: -2px;
		scrollbar-width: thin;
	}
	.cards {
		position: relative;
		overflow: hidden;
	}
	[role='option'] {
		position: absolute;
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		justify-items: center;
		padding-bottom: 0.2em;
		border-radius: 6px;
		line-height: 1.3;
		white-space: nowrap;
		cursor: pointer;
	}
	@media (prefers-reduced-motion: no-preference) {
		.slides [role='option'] {
			transition: left 0.25s ease-out;
			animation: arrive 0.25s ease-out;
		}
	}
	@keyframes arrive {
		from {
			opacity: 0;
			translate: -40% 0;
		}
	}
	[role='option']:hover {
		background: var(--grid);
	}
	[role='option'][aria-selected='true'] {
		outline: 2px solid var(--accent);
		outline-offset: -2px;
		background: var(--marked);
	}
	.name {
		max-width: 100%;
		overflow: hidden;
		font-size: var(--small);
	}
</style>
