<!-- The step on screen, the whole search or its solution, as a file. -->
<script lang="ts">
	import Download from '@lucide/svelte/icons/download';
	import { untrack } from 'svelte';
	import { getLab } from '../../lab/state/context.ts';
	import Choice from '../../lab/ui/Choice.svelte';
	import type { LabPlan } from '../../settings/page.ts';
	import { conventionsOf, meaningOfF, panelNames } from '../../text/conventions.ts';
	import type { ShareWords } from '../../text/share.ts';
	import type { Choices } from './choices.svelte.ts';
	import { Maker } from './maker.svelte.ts';
	import Making from './Making.svelte';
	import { searchOffers, solutionOffers, stepOffers, type Chosen } from './offers.ts';

	interface Props {
		plan: LabPlan;
		tab: Exclude<Choices['tab'], 'embed'>;
		choices: Choices;
		words: ShareWords;
	}
	let { plan, tab, choices: given, words }: Props = $props();
	const choices = untrack(() => given);
	const lab = getLab();
	const maker = new Maker(lab.scheduler);
	const { step, atEnd } = $derived(lab.timeline);
	let swatch: HTMLElement;

	const panelOptions = $derived([
		...lab.names.entries(),
		...(tab === 'solution' ? [] : [['all', words.allPanels] as ['all', string]])
	]);
	const panel = $derived.by(() => {
		const focused = lab.runs.indexOf(lab.inspection.focused ?? lab.runs[0]);
		const wanted = choices.panel ?? (tab === 'search' ? 'all' : focused);
		return panelOptions.some(([option]) => option === wanted) ? wanted : focused;
	});
	const chosen: Chosen = $derived.by(() => {
		const tasks = lab.runs.map(({ task }) => task);
		const names = panelNames(tasks, lab.text, true);
		const panels = lab.runs.map((run, index) => ({
			run,
			name: names[index],
			note: [
				meaningOfF(run.task, lab.text) ?? 'f = g + h',
				...conventionsOf(plan.panels[index], lab.text)
			].join(' · ')
		}));
		return {
			panels: panel === 'all' ? panels : [panels[panel]],
			stem: panel === 'all' || panels.length === 1 ? 'slidestar' : `slidestar-panel-${panel + 1}`,
			words,
			style: () => ({ ...lab.map.figureStyle(swatch), cardKey: words.cardKey, words })
		};
	});
	const midway = $derived(step > 0 && !atEnd);
	const offers = $derived(
		{
			step: () => stepOffers(chosen, step),
			search: () => searchOffers(chosen, midway && !choices.wholeSearch ? step : Infinity),
			solution: () => solutionOffers(chosen)
		}[tab]()
	);
</script>

{#if lab.runs.length > 1}
	<Choice
		label={words.panel}
		showLabel
		options={panelOptions}
		bind:value={() => panel, (panel) => (choices.panel = panel)}
	/>
{/if}
{#if tab === 'search' && midway}
	<Choice
		label={words.extent}
		showLabel
		options={[
			[true, words.whole],
			[false, words.upTo(step)]
		]}
		bind:value={choices.wholeSearch}
	/>
{/if}
<ul aria-busy={maker.busy}>
	{#each offers as { name, help, obstacle, recipe } (name)}
		<li>
			<button
				disabled={obstacle !== null}
				aria-disabled={maker.busy || undefined}
				onclick={({ detail }) => detail < 2 && maker.make(recipe)}
			>
				<Download size={15} />{name}
			</button>
			<p class={['help', { obstacle }]}>{obstacle ?? help}</p>
		</li>
	{/each}
</ul>
<Making {maker} {words} />
<span class="unseen" bind:this={swatch}></span>

<style>
	ul {
		display: grid;
		gap: 8px;
		list-style: none;
	}
	li {
		display: grid;
		grid-template-columns: 140px 1fr;
		align-items: center;
		gap: 12px;
	}
	button {
		justify-content: start;
		min-height: 36px;
	}
	[aria-disabled] {
		opacity: 0.5;
	}
	p.obstacle {
		padding: 4px 8px;
		border-radius: 6px;
		background: var(--notice);
		color: var(--ink);
	}
</style>
