<script lang="ts">
	import type { Picture } from '../../tree/picture.ts';
	import { getLab } from '../state/context.ts';
	import { describeNode } from '../state/describe.ts';
	import type { Run } from '../state/run.svelte.ts';
	import BoardView from '../ui/BoardView.svelte';

	interface Props {
		run: Run;
		node: number;
		picture: Picture;
		/** Half the width of the node's mark. */
		clearance: number;
		pinned: boolean;
	}
	let { run, node, picture, clearance, pinned }: Props = $props();
	const lab = getLab();
	let width = $state(190);
	let height = $state(100);

	const { name, board, moved, costs, status } = $derived(
		describeNode(run, node, picture.step, lab.text)
	);
	const [x, y] = $derived([picture.x(node), picture.y(node)]);
	const left = $derived(x < picture.width / 2 ? x + clearance + 14 : x - clearance - 14 - width);
	const within = (place: number, most: number) => `${Math.max(Math.min(place, most - 2), 2)}px`;
</script>

{#if x >= 0 && x <= picture.width && y >= 0 && y <= picture.height}
	<div
		class="tip"
		data-node-tip
		style:left={within(left, picture.width - width)}
		style:top={within(y - height / 2, picture.height - height)}
		bind:offsetWidth={width}
		bind:offsetHeight={height}
	>
		<BoardView
			{board}
			size={Math.min(Math.max(board.rows, board.cols) * 22, 190)}
			label={name}
			marked={moved}
		/>
		<div>
			<p><b>{name}</b></p>
			{#each costs as cost (cost)}<p>{cost}</p>{/each}
		</div>
		<p class="status help">
			{status}
			{#if pinned}
				<button class="link" onclick={() => lab.inspection.showInspector()}>
					{lab.text.tree.inspect}
				</button>
			{/if}
		</p>
	</div>
{/if}

<style>
	.tip {
		position: absolute;
		z-index: 2;
		display: grid;
		grid-template-columns: auto 1fr;
		gap: 4px 10px;
		padding: 8px 10px 4px;
		border: 1px solid var(--line);
		border-radius: 10px;
		background: var(--surface);
		box-shadow: var(--shadow);
		font-size: 13px;
		white-space: nowrap;
		pointer-events: none;
	}
	.status {
		display: flex;
		grid-column: span 2;
		align-items: center;
		justify-content: space-between;
		gap: 10px;
	}
	button.link {
		min-height: 24px;
		pointer-events: auto;
	}
</style>
