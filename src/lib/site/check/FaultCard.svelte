<!-- The first board that was expanded out of turn, and the one that was due. -->
<script lang="ts">
	import BoardView from '../../lab/ui/BoardView.svelte';
	import { formatBoard, type Board } from '../../puzzle/board.ts';
	import type { OrderFault } from '../../study/check/follow.ts';
	import { getSite } from '../context.ts';
	import { checkVoice } from './words.ts';

	let { fault, goal }: { fault: OrderFault; goal: Board } = $props();
	const site = getSite();
	const words = $derived(checkVoice(site).words.order);
</script>

{#snippet card(board: Board, caption: string, f: number | undefined, due: boolean)}
	<figure class={{ due }}>
		<BoardView {board} {goal} size={84} label={formatBoard(board)} />
		<figcaption>
			<b>{caption}</b>
			{#if f !== undefined}<span>f = {Math.round(f * 100) / 100}</span>{/if}
		</figcaption>
	</figure>
{/snippet}

<div class="row" data-fault>
	{@render card(fault.board, words.taken, 'f' in fault ? fault.f : undefined, false)}
	{#if 'better' in fault}
		{@render card(fault.better, words.due, 'betterF' in fault ? fault.betterF : undefined, true)}
	{/if}
</div>

<style>
	figure {
		display: grid;
		justify-items: center;
		gap: 4px;
		margin: 0;
		padding: 8px 12px;
		border: 2px solid var(--danger);
		border-radius: 10px;
	}
	.due {
		border-color: var(--solution);
	}
	figcaption {
		display: grid;
		font-size: var(--small);
		text-align: center;
	}
</style>
