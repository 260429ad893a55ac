<!-- What f is, its colours, and the marks of the trees. -->
<script lang="ts">
	import { factsOf } from '../search/algorithms/index.ts';
	import LegendScale from './LegendScale.svelte';
	import { getLab } from './state/context.ts';
	import { getFrame } from './state/frame.svelte.ts';

	const lab = getLab();
	const frame = getFrame();
	const { legend, names } = $derived(lab.text);
	const tasks = $derived(lab.runs.map((run) => run.task));

	const kinds = $derived(new Set(tasks.map((task) => factsOf(task.algorithm).ranksBy)));
	const [ranksBy] = $derived(kinds.size === 1 ? [...kinds] : (['f'] as const));
	const meaning = $derived.by(() => {
		const costed = tasks.some((task) => task.cost !== 'unit');
		if (!kinds.has(ranksBy)) return legend.meaningVaries;
		return ranksBy === 'f' && frame.roomy
			? legend.meaningInFull(costed)
			: legend.meaning[ranksBy](costed);
	});
	const cuts = $derived(
		tasks.some((task) => factsOf(task.algorithm).keeps === 'path' || task.depthLimit !== Infinity)
	);
	const drops = $derived(tasks.some((task) => factsOf(task.algorithm).group === 'local'));
	const replaces = $derived(tasks.some((task) => task.duplicates === 'cheapest'));

	const DOT = 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0';
	const RING = 'M-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M-1 0h2';
	const CROSS = 'M-4-4l8 8m0-8l-8 8';
	const marks = $derived(
		[
			{ kind: 'solid', path: DOT, label: names.status.expanded, shown: true },
			{ kind: 'hollow', path: DOT, label: names.status.waiting, shown: true },
			{ kind: 'current', path: RING, label: legend.current, shown: frame.roomy },
			{
				kind: 'replaced',
				path: CROSS,
				label: names.status.replaced,
				shown: replaces && frame.roomy
			},
			{ kind: 'dropped', path: CROSS, label: names.status.dropped, shown: drops },
			{ kind: 'cut', path: 'M-5 3h10M0-6v9', label: names.status.cut, shown: cuts },
			{ kind: 'solution', path: 'M-6 0H6', label: legend.solution, shown: frame.roomy },
			{
				kind: lab.map.hasGhosts ? 'ghost' : 'ghost absent',
				path: DOT,
				label: legend.ghost(tasks.length),
				// Its room is kept from the start, so that the trees do not jump when the first one shows.
				shown: tasks.length > 1
			}
		].filter(({ shown }) => shown)
	);
</script>

<div class={['legend help', { roomy: frame.roomy }]} role="group" aria-label={legend.label}>
	{#if frame.valuesShown}
		<div class="colour"><span>{meaning}</span><LegendScale letter={ranksBy} /></div>
	{/if}
	<ul>
		{#each marks as { kind, path, label } (label)}
			<li class={kind}>
				<svg viewBox="-8 -8 16 16" aria-hidden="true"><path d={path} /></svg>{label}
			</li>
		{/each}
	</ul>
</div>

<style>
	.legend {
		display: flex;
		flex-wrap: wrap;
		gap: 0 1.5em;
		line-height: 1.27;
	}
	.roomy {
		flex-direction: column;
		gap: 3px;
	}
	.colour {
		display: flex;
		flex: 1 1 25em;
		align-items: center;
		gap: 0.6em;
		min-width: 0;
	}
	.roomy .colour {
		flex: none;
	}
	ul {
		display: flex;
		flex-wrap: wrap;
		gap: 0 0.8em;
		margin-left: -0.2em;
		list-style: none;
	}
	li {
		display: flex;
		align-items: center;
		gap: 0.15em;
	}
	svg {
		width: 1.25em;
		fill: none;
		stroke: currentColor;
		stroke-width: 1.5;
	}
	.solid svg {
		fill: currentColor;
	}
	.current svg {
		stroke: var(--ink);
	}
	.solution svg {
		stroke: var(--solution);
		stroke-width: 3;
	}
	.ghost svg {
		fill: var(--faint);
		stroke: none;
	}
	.absent {
		visibility: hidden;
	}
</style>
