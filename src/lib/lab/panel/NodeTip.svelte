<script lang="ts">
	import type { Picture } from '../../tree/picture.ts';
	import { getLab } from '../state/context.ts';
	import { describeNode } from '../state/describe.ts';
	import type { RunNode } from '../state/inspection.svelte.ts';
	import BoardView from '../ui/BoardView.svelte';

	interface Props extends RunNode {
		picture: Picture;
		/** The pixels in one of the picture's units. */
		unit: number;
		pinned: boolean;
	}
	let { run, node, picture, unit, pinned }: Props = $props();
	const lab = getLab();
	let width = $state(190);
	let height = $state(100);

	const { survey, map, moments } = $derived(picture);
	const member = $derived(map.traces.indexOf(run.trace));
	const { name, board, moved, costs, status } = $derived(
		describeNode(run, node, moments[member].step, lab.text)
	);
	const spot = $derived(survey.spotOf(map.placeOf(member, node)));
	const [roomAcross, roomDown] = $derived([
		survey.projection.width * unit,
		survey.projection.height * unit
	]);
	/** Beside the node if there is room, and else above or below it. */
	const [left, top] = $derived.by(() => {
		const [x, y] = [spot.x * unit, spot.y * unit];
		const [across, down] = [spot.halfWidth * unit + 14, spot.halfHeight * unit + 12];
		if (Math.max(x, roomAcross - x) >= across + width)
			return [x < roomAcross / 2 ? x + across : x - across - width, y - height / 2];
		return [x - width / 2, y < roomDown / 2 ? y + down : y - down - height];
	});
	const within = (place: number, most: number) => `${Math.max(Math.min(place, most - 2), 2)}px`;
</script>

{#if survey.sees(spot)}
	<div
		class="tip"
		data-node-tip
		style:left={within(left, roomAcross - width)}
		style:top={within(top, roomDown - height)}
		bind:offsetWidth={width}
		bind:offsetHeight={height}
	>
		<BoardView
			{board}
			size={Math.min(Math.max(board.rows, board.cols) * 22, 190) * Math.min(unit, 1.6)}
			label={name}
			marked={moved}
		/>
		<div>
			<p><b>{name}</b></p>
			{#if picture.look.values}
				{#each costs as cost (cost)}<p>{cost}</p>{/each}
			{/if}
		</div>
		<p class="status">
			{member === picture.member ? status : lab.names[lab.runs.indexOf(run)]}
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
		font-size: 0.93em;
		white-space: nowrap;
		pointer-events: none;
	}
	.status {
		display: flex;
		grid-column: span 2;
		align-items: center;
		justify-content: space-between;
		gap: 10px;
		color: var(--muted);
	}
	button.link {
		min-height: 24px;
		pointer-events: auto;
	}
</style>
