<!-- The pattern database's groups of tiles and their shares of h, which only the worker knows. -->
<script lang="ts">
	import type { GroupShare } from '../../../heuristics/pattern-database.ts';
	import type { Board } from '../../../puzzle/board.ts';
	import type { Task } from '../../../search/task.ts';
	import { explainWords } from '../../../text/explain.ts';
	import { solver } from '../../../worker/solver.ts';
	import { getText } from '../../state/context.ts';
	import { hue } from './hue.ts';
	import TileBoard from './TileBoard.svelte';
	import TileFigure from './TileFigure.svelte';

	let { task, board }: { task: Task; board: Board } = $props();
	const text = $derived.by(getText());
	const words = $derived(explainWords(text).working);
	let views = $state.raw<GroupShare[][]>([]);

	$effect(() => {
		let wanted = true;
		// A worker's failure is reported by its panel.
		solver.patternShares(task, board).then(
			(shares) => wanted && (views = shares),
			() => {}
		);
		return () => (wanted = false);
	});
</script>

{#each views as groups, view (view)}
	<TileFigure
		heuristic="pdb"
		title={view === 0 ? text.names.heuristic.pdb : words.mirrored}
		terms={groups.map(({ tiles, moves }, group) => ({
			label: tiles.join(' '),
			adds: moves,
			colour: hue(group)
		}))}
	>
		<TileBoard
			{board}
			label={words.groups(groups.map(({ tiles, moves }) => [tiles, moves]))}
			colourOf={(tile) =>
				tile > 0 ? hue(groups.findIndex(({ tiles }) => tiles.includes(tile))) : undefined}
		/>
	</TileFigure>
{/each}
<p class="help">{words.patternHelp}</p>

<style>
	p {
		grid-column: 1 / -1;
	}
</style>
