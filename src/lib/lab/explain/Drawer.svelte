<!-- The views that explain a search. It fills the box that it is given, and lays itself out for it. -->
<script lang="ts">
	import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
	import Ellipsis from '@lucide/svelte/icons/ellipsis';
	import X from '@lucide/svelte/icons/x';
	import { explainWords } from '../../text/explain.ts';
	import { handleKey } from '../keys.ts';
	import { getLab } from '../state/context.ts';
	import IconButton from '../ui/IconButton.svelte';
	import Menu from '../ui/Menu.svelte';
	import MenuItem from '../ui/MenuItem.svelte';
	import Compare from './charts/Compare.svelte';
	import LineEntries from './lines/LineEntries.svelte';
	import FindBoard from './node/FindBoard.svelte';
	import Inspector from './node/Inspector.svelte';
	import StepView from './step/StepView.svelte';

	const TABS = ['step', 'node', 'compare'] as const;

	const lab = getLab();
	const { inspection, lines } = lab;
	const id = $props.id();
	const words = $derived(explainWords(lab.text));
	const run = $derived(inspection.focused);
	const tabs: HTMLElement[] = $state([]);

	/** After a click on a tab, the arrows are still meant for the search. */
	let clicked: EventTarget | null = null;

	function onkeydown(event: KeyboardEvent) {
		const by = (way: number) => () => {
			const next = (TABS.indexOf(inspection.tab) + way + TABS.length) % TABS.length;
			inspection.tab = TABS[next];
			tabs[next].focus();
		};
		if (event.target !== clicked) handleKey(event, { ArrowLeft: by(-1), ArrowRight: by(1) });
	}
</script>

<div
	role="group"
	class="drawer card"
	aria-label={words.title}
	data-tall={inspection.tab !== 'step' || lines.active || undefined}
>
	<div class="head">
		{#if lab.runs.length > 1}
			<select
				aria-label={words.panel}
				bind:value={
					() => (run ? lab.runs.indexOf(run) : 0), (index) => (inspection.focusIndex = index)
				}
			>
				{#each lab.names as name, index (index)}<option value={index}>{name}</option>{/each}
			</select>
		{/if}
		<div class="tabs" role="tablist" aria-label={words.title}>
			{#each TABS as tab, index (tab)}
				<button
					id="{id}-{tab}"
					role="tab"
					aria-selected={inspection.tab === tab}
					aria-controls={id}
					tabindex={inspection.tab === tab ? 0 : -1}
					data-tab={tab}
					bind:this={tabs[index]}
					onclick={() => (inspection.tab = tab)}
					onpointerdown={({ currentTarget }) => (clicked = currentTarget)}
					onblur={({ currentTarget }) => clicked === currentTarget && (clicked = null)}
					{onkeydown}
				>
					{words.tabs[tab]}
				</button>
			{/each}
		</div>
		<Menu icon={Ellipsis} label={words.more}>
			<LineEntries />
			<MenuItem
				label={run?.trace.facts.keeps === 'path' ? words.step.nextIteration : words.step.nextLayer}
				icon={ChevronsRight}
				keys="N"
				onclick={() => lab.nextLayer()}
			/>
			<MenuItem
				label={words.step.discarded}
				checked={inspection.discarded}
				onclick={() => (inspection.discarded = !inspection.discarded)}
			/>
		</Menu>
		<IconButton icon={X} label={words.close} onclick={() => inspection.close()} />
	</div>
	{#key inspection.tab}
		<div
			{id}
			class="view"
			role="tabpanel"
			tabindex="0"
			aria-labelledby="{id}-{inspection.tab}"
			data-view={inspection.tab}
		>
			<div class="stack">
				{#if !run || run.result?.status === 'unsolvable'}
					<p class="help">{words.nothing}</p>
				{:else if inspection.tab === 'step'}
					<StepView {run} />
				{:else if inspection.tab === 'node'}
					<FindBoard {run} /><Inspector />
				{:else}
					<Compare />
				{/if}
			</div>
		</div>
	{/key}
</div>

<style>
	.drawer {
		display: flex;
		flex-direction: column;
	}
	.head {
		display: flex;
		align-items: center;
		padding: 2px 2px 2px 6px;
		border-bottom: 1px solid var(--line);
	}
	select {
		min-width: 0;
		max-width: 14em;
		padding-inline: 2px;
		border-color: transparent;
		font-weight: 650;
		text-overflow: ellipsis;
	}
	.tabs {
		display: flex;
		flex: 1 0 auto;
	}
	[role='tab'] {
		padding: 4px 7px;
		border: 0;
		border-radius: 0;
		outline-offset: -2px;
		background: none;
		color: var(--muted);
	}
	[role='tab']:hover {
		color: var(--ink);
	}
	[role='tab'][aria-selected='true'] {
		color: var(--ink);
		text-decoration: underline 2px var(--accent);
		text-underline-offset: 6px;
	}
	.view {
		position: relative;
		flex: 1;
		min-height: 0;
		overflow: hidden auto;
		border-radius: 0 0 12px 12px;
		outline-offset: -2px;
		container-type: size;
	}
	.stack {
		padding: 6px 12px 10px;
	}
</style>
