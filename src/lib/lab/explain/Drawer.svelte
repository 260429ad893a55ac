<!-- The views that explain a search, each opened on demand. -->
<script lang="ts">
	import X from '@lucide/svelte/icons/x';
	import type { Snippet } from 'svelte';
	import { getLab } from '../state/context.ts';
	import { drawerWidth } from '../state/grid.ts';
	import Choice from '../ui/Choice.svelte';
	import IconButton from '../ui/IconButton.svelte';
	import Compare from './Compare.svelte';
	import FindBoard from './FindBoard.svelte';
	import Inspector from './Inspector.svelte';
	import Lists from './Lists.svelte';
	import StepView from './StepView.svelte';

	const UNFOLDING_MS = 50;

	const lab = getLab();
	const { narrow } = $derived(lab);
	const { inspection } = lab;
	const text = $derived(lab.text.explain);
	const run = $derived(inspection.focused);
	const views: Partial<Record<keyof typeof inspection.sections, HTMLElement>> = $state({});
	let drawer: HTMLElement;

	// On a phone the drawer lies over the lower half of the screen, with its tree above it. A guest's
	// opens below its trees, as it has no screen of its own.
	$effect(() => {
		if (narrow && lab.guest) drawer.scrollIntoView({ block: 'nearest' });
		else if (narrow)
			lab.root?.querySelector(`[data-panel="${inspection.focusIndex}"]`)?.scrollIntoView();
	});
	$effect(() => {
		if (inspection.inspectRequests > 0) views.node?.scrollIntoView({ block: 'nearest' });
	});

	/** A view opened low in the drawer would otherwise unfold out of sight. */
	function revealIfOpened(name: keyof typeof views) {
		if (!inspection.sections[name])
			setTimeout(() => views[name]?.scrollIntoView({ block: 'nearest' }), UNFOLDING_MS);
	}
</script>

{#snippet section(name: keyof typeof views, content: Snippet)}
	<details bind:open={inspection.sections[name]} bind:this={views[name]} data-view={name}>
		<summary onclick={() => revealIfOpened(name)}>{text[name].title}</summary>
		{#if inspection.sections[name]}<div class="stack">{@render content()}</div>{/if}
	</details>
{/snippet}

<div
	role="group"
	class={['drawer card', { sheet: narrow && !lab.guest }]}
	aria-label={text.title}
	bind:this={drawer}
	style:width={narrow ? undefined : `${drawerWidth(lab.width)}px`}
>
	<div class="head">
		{#if lab.runs.length > 1}
			<Choice
				label={text.panel}
				options={lab.names.map((name, index) => [index, name])}
				bind:value={
					() => (run ? lab.runs.indexOf(run) : 0), (index) => (inspection.focusIndex = index)
				}
			/>
		{:else}
			<b>{lab.names[0]}</b>
		{/if}
		<IconButton icon={X} label={text.close} onclick={() => inspection.close()} />
	</div>
	<div class="views">
		{#if run && run.result?.status !== 'unsolvable'}
			{#snippet step()}<StepView {run} />{/snippet}
			{#snippet lists()}<Lists {run} />{/snippet}
			{#snippet node()}<FindBoard /><Inspector />{/snippet}
			{#snippet compare()}<Compare />{/snippet}
			{@render section('step', step)}
			{@render section('lists', lists)}
			{@render section('node', node)}
			{@render section('compare', compare)}
		{:else}
			<p class="help nothing">{text.nothing}</p>
		{/if}
	</div>
</div>

<style>
	.drawer {
		display: flex;
		flex: none;
		flex-direction: column;
	}
	.drawer:not(.sheet) {
		scroll-margin-bottom: 100px;
	}
	.sheet {
		position: sticky;
		bottom: 90px;
		z-index: 2;
		max-height: max(100svh - 370px, 220px);
		box-shadow: 0 -4px 16px #0003;
	}
	.head {
		display: flex;
		align-items: center;
		justify-content: space-between;
		padding: 6px 6px 6px 12px;
	}
	.views {
		position: relative;
		overflow-y: auto;
	}
	details {
		border-top: 1px solid var(--line);
	}

	summary {
		padding: 8px 12px;
		outline-offset: -2px;
		font-weight: 650;
		cursor: pointer;
	}
	summary::marker {
		color: var(--muted);
	}
	.stack,
	.nothing {
		padding: 0 12px 12px;
	}
</style>
