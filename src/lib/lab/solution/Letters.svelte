<!-- A solution as the letters that a program prints. -->
<script lang="ts">
	import { asTileMoves } from '../../puzzle/moves.ts';
	import { getLab } from '../state/context.ts';
	import Choice from '../ui/Choice.svelte';
	import CopyButton from '../ui/CopyButton.svelte';
	import type { SolutionWords } from './words.ts';

	const LETTERS_SHOWN = 120;

	let { moves, made, words }: { moves: string; made: number; words: SolutionWords } = $props();
	const { inspection } = getLab();
	const letters = $derived(inspection.byTiles ? asTileMoves(moves) : moves);
	const latest = $derived(Math.max(made - 1, 0));
	const pageStart = $derived(latest - (latest % LETTERS_SHOWN));
	const pageEnd = $derived(pageStart + LETTERS_SHOWN);
</script>

<div class="stack">
	<p data-moves>
		{pageStart > 0 ? '…' : ''}{letters.slice(pageStart, latest)}{#if made > 0}<mark>
				{letters[latest]}
			</mark>{/if}{letters.slice(made, pageEnd)}{pageEnd < moves.length ? '…' : ''}
	</p>
	<Choice
		label={words.readAs}
		showLabel
		options={[
			[false, words.ofBlank],
			[true, words.ofTiles]
		]}
		bind:value={inspection.byTiles}
	/>
	<div class="row"><CopyButton label={words.copy} value={letters} /></div>
</div>

<style>
	.stack {
		padding: 0.5em;
	}
	p {
		font-family: var(--mono);
		font-size: 1.15em;
		letter-spacing: 0.12em;
		overflow-wrap: anywhere;
	}
	mark {
		border-radius: 3px;
		background: var(--ink);
		color: var(--surface);
	}
</style>
