<script lang="ts">
	import ChevronLeft from '@lucide/svelte/icons/chevron-left';
	import ChevronRight from '@lucide/svelte/icons/chevron-right';
	import { interval } from 'd3';
	import { asTileMoves, MOVE_LETTERS, Replay } from '../../puzzle/moves.ts';
	import type { Board } from '../../puzzle/board.ts';
	import { getLab } from '../state/context.ts';
	import BoardView from '../ui/BoardView.svelte';
	import Choice from '../ui/Choice.svelte';
	import CopyButton from '../ui/CopyButton.svelte';
	import IconButton from '../ui/IconButton.svelte';

	const MOVE_MS = 450;
	const LETTERS_SHOWN = 120;

	let { start, moves }: { start: Board; moves: string } = $props();
	const lab = getLab();
	const text = $derived(lab.text.solution);
	let made = $state(0);
	let playing = $state(lab.animates);

	const { board, tile } = $derived.by(() => {
		const replay = new Replay(start);
		let tile = 0;
		for (let move = 0; move < made; move++) tile = replay.slide(MOVE_LETTERS.indexOf(moves[move]));
		return { board: replay.board, tile };
	});
	const letters = $derived(lab.inspection.byTiles ? asTileMoves(moves) : moves);
	const latest = $derived(Math.max(made - 1, 0));
	const pageStart = $derived(latest - (latest % LETTERS_SHOWN));
	const pageEnd = $derived(pageStart + LETTERS_SHOWN);

	$effect(() => {
		if (!playing) return;
		const clock = interval(() => (playing = ++made < moves.length), MOVE_MS);
		return () => clock.stop();
	});

	function seek(move: number) {
		playing = false;
		made = Math.min(Math.max(move, 0), moves.length);
	}

	function toggle() {
		if (made === moves.length) made = 0;
		playing = !playing;
	}
</script>

<div class="player">
	<BoardView
		{board}
		size={board.cols > 6 ? 310 : 240}
		label={text.progress(made, moves.length)}
		marked={tile}
		slides
	/>
	<div class="stack">
		<p aria-live={playing ? 'off' : 'polite'}>
			<b>{text.progress(made, moves.length)}</b>{#if made > 0}: {text.move(
					lab.inspection.byTiles ? tile : 0,
					MOVE_LETTERS.indexOf(letters[latest])
				)}{/if}
		</p>
		<p class="letters" data-moves>
			{pageStart > 0 ? '…' : ''}{letters.slice(pageStart, latest)}{#if made > 0}<mark>
					{letters[latest]}
				</mark>{/if}{letters.slice(made, pageEnd)}{pageEnd < moves.length ? '…' : ''}
		</p>
		<div class="row">
			<IconButton icon={ChevronLeft} label={text.previous} onclick={() => seek(made - 1)} />
			<button class="primary" onclick={toggle}>
				{playing ? lab.text.timeline.pause : lab.text.timeline.play}
			</button>
			<IconButton icon={ChevronRight} label={text.next} onclick={() => seek(made + 1)} />
			<input
				type="range"
				max={moves.length}
				value={made}
				aria-label={text.position}
				oninput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
			/>
		</div>
		<Choice
			label={text.readAs}
			showLabel
			options={[
				[false, text.ofBlank],
				[true, text.ofTiles]
			]}
			bind:value={lab.inspection.byTiles}
		/>
		<div class="row">
			<CopyButton label={text.copy} value={letters} />
		</div>
	</div>
</div>

<style>
	.player {
		display: flex;
		flex-wrap: wrap;
		justify-content: center;
		gap: 16px 24px;
	}
	.stack {
		flex: 1 1 260px;
	}
	.letters {
		font-family: var(--mono);
		font-size: 16px;
		letter-spacing: 0.12em;
		overflow-wrap: anywhere;
	}
	mark {
		border-radius: 3px;
		background: var(--ink);
		color: var(--surface);
	}
	.primary {
		width: 72px;
	}
	input {
		flex: 1;
		min-width: 80px;
		height: 24px;
	}
</style>
