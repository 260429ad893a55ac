<!-- The pattern database's groups of tiles and their shares of h, which only the worker knows. -->
<script lang="ts">
	import { sum } from 'd3';
	import type { GroupShare } from '../../heuristics/pattern-database.ts';
	import type { Board } from '../../puzzle/board.ts';
	import { getText } from '../state/context.ts';
	import type { Run } from '../state/run.svelte.ts';
	import TileFigure, { hue } from './TileFigure.svelte';

	let { run, board }: { run: Run; board: Board } = $props();
	const text = $derived.by(getText());
	const words = $derived(text.explain.node);
	let views = $state.raw<GroupShare[][]>([]);

	$effect(() => {
		let wanted = true;
		// A worker's failure is reported by its panel.
		run.solver.patternShares(run.task.goal, board).then(
			(shares) => wanted && (views = shares),
			() => {}
		);
		return () => (wanted = false);
	});
</script>

{#each views as groups, view (view)}
	<TileFigure
		name="pdb"
		{board}
		title={words.total(
			view === 0 ? text.names.heuristic.pdb : words.mirrored,
			sum(groups, ({ moves }) => moves)
		)}
		description={words.groups(groups.map(({ tiles, moves }) => [tiles, moves]))}
		colourOf={(tile) =>
			tile > 0 ? hue(groups.findIndex(({ tiles }) => tiles.includes(tile))) : undefined}
		terms={groups.map(({ tiles, moves }, group) => ({
			label: tiles.join(' '),
			adds: text.number(moves),
			colour: hue(group)
		}))}
	/>
{/each}
<p class="help">{words.patternHelp}</p>

<style>
	p {
		grid-column: 1 / -1;
	}
</style>
