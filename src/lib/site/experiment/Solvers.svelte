<!-- The `panels` setting as a list of choices. -->
<script lang="ts">
	import Plus from '@lucide/svelte/icons/plus';
	import X from '@lucide/svelte/icons/x';
	import { attempt } from '../../lab/state/attempt.ts';
	import { changedSpec } from '../../lab/state/panel-edits.ts';
	import IconButton from '../../lab/ui/IconButton.svelte';
	import Picker from '../../lab/ui/Picker.svelte';
	import {
		ALGORITHM_GROUPS,
		ALGORITHMS,
		factsOf,
		takes,
		type Algorithm
	} from '../../search/algorithms/index.ts';
	import { MOST_SOLVERS } from '../../settings/experiment.ts';
	import { formatPanels, parsePanels, type PanelSpec } from '../../settings/panels.ts';
	import { kebabCase, SEARCH_SETTINGS, writeGiven } from '../../settings/schema.ts';
	import { heuristicName } from '../../text/heuristic-name.ts';
	import { getSite } from '../context.ts';
	import { colourOf, marksAt } from './series.ts';
	import { experimentWords } from './words.ts';

	let {
		panels,
		heuristic: shared = SEARCH_SETTINGS.heuristic.byDefault,
		onchange
	}: { panels: string; heuristic?: string; onchange: (panels: string) => void } = $props();
	const site = getSite();
	const { names, panel } = $derived(site.text);
	const words = $derived(experimentWords(site));
	const specs = $derived(attempt(() => parsePanels(panels, MOST_SOLVERS)).value ?? []);
	const write = (changed: PanelSpec[]) => onchange(formatPanels(changed));
	const groups = $derived(
		ALGORITHM_GROUPS.map((group) => ({
			label: names.group[group],
			options: Object.fromEntries(
				ALGORITHMS.filter((name) => factsOf(name).group === group).map((name) => [
					name,
					names.algorithm[name]
				])
			)
		}))
	);
	const withOwn = (value: string, known: Record<string, string>) => ({
		...known,
		[value]: known[value] ?? value
	});
</script>

<div class="field" role="group" aria-label={words.solvers}>
	<span>{words.solvers}</span>
	<ul>
		{#each specs as spec, index (index)}
			{const {
				algorithm = '',
				heuristic,
				...own
			} = $derived({ heuristic: shared, ...writeGiven(SEARCH_SETTINGS, spec) })}
			{const change = (patch: PanelSpec) => write(specs.with(index, changedSpec(spec, patch)))}
			<li>
				<svg viewBox="-7 -7 14 14" width="14" aria-hidden="true">
					<path d={marksAt([{ x: 0, y: 0 }], index, 4)} fill={colourOf(index)} />
				</svg>
				<Picker
					label={panel.algorithm(index)}
					value={algorithm}
					shown={names.algorithm[algorithm as Algorithm]}
					{groups}
					onpick={(algorithm) => change({ algorithm: algorithm as PanelSpec['algorithm'] })}
				/>
				{#if takes(algorithm as Algorithm, 'heuristic')}
					<Picker
						label={panel.heuristic(index)}
						value={heuristic}
						shown={heuristicName(heuristic, names.shortHeuristic)}
						options={withOwn(heuristic, names.heuristic)}
						onpick={(heuristic) => change({ heuristic })}
					/>
				{/if}
				<span class="help own">
					{Object.entries(own)
						.map(([name, value]) => `${kebabCase(name)}=${value}`)
						.join(' ')}
				</span>
				<IconButton
					icon={X}
					label={panel.remove(names.panel(index))}
					disabled={specs.length === 1}
					onclick={() => write(specs.toSpliced(index, 1))}
				/>
			</li>
		{/each}
	</ul>
	<button
		type="button"
		disabled={specs.length === MOST_SOLVERS}
		onclick={() => write([...specs, { algorithm: 'astar', heuristic: 'linear-conflict' }])}
	>
		<Plus size={14} />{words.addSolver}
	</button>
</div>

<style>
	ul {
		list-style: none;
	}
	li {
		--button: 26px;
		display: grid;
		grid-template-columns: max-content max-content minmax(0, max-content) 1fr;
		align-items: center;
		gap: 0 2px;
		min-height: 29px;
		border-bottom: 1px solid var(--grid);
	}
	li > :global(button) {
		grid-area: 1 / 4;
		justify-self: end;
	}
	.own {
		grid-area: 2 / 2 / 3 / 5;
		margin: -4px 0 3px 5px;
		overflow-wrap: anywhere;
	}
	.own:empty {
		display: none;
	}
	button {
		justify-self: start;
		min-height: 26px;
		margin-top: 2px;
		padding: 0 8px;
		font-size: 12.5px;
	}
</style>
