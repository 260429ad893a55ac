<!-- A board with a remark, which opens in the lab. -->
<script lang="ts">
	import BoardView from '../../lab/ui/BoardView.svelte';
	import type { Board } from '../../puzzle/board.ts';
	import type { LabSettings } from '../../settings/lab.ts';
	import { getSite } from '../context.ts';

	let {
		board,
		then,
		settings,
		remark
	}: { board: Board; then?: Board; settings: LabSettings; remark: string } = $props();
	const site = getSite();
	const size = $derived(Math.min(Math.max(board.rows, board.cols) * 19, 200));
</script>

<a href={site.labLink({ ...settings, start: board })} title={site.words.openInLab}>
	<BoardView {board} {size} label={site.words.openInLab} />
	{#if then}<BoardView board={then} {size} label="→" />{/if}
	<span>{remark}</span>
</a>

<style>
	a {
		display: flex;
		align-items: center;
		gap: 10px;
		padding: 6px;
		border-radius: 9px;
		background: var(--page);
		text-decoration: none;
	}
	a:hover span {
		text-decoration: underline;
	}
</style>
