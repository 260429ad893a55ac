<script lang="ts">
	import Shuffle from '@lucide/svelte/icons/shuffle';
	import { untrack } from 'svelte';
	import type { Board } from '../../puzzle/board.ts';
	import { SHUFFLE_METHODS } from '../../puzzle/shuffle.ts';
	import { readGiven, SHUFFLE_SETTINGS } from '../../settings/schema.ts';
	import { formWords } from '../../text/forms.ts';
	import { attempt } from '../state/attempt.ts';
	import { getLab } from '../state/context.ts';
	import { describeFailure } from '../state/failure-words.ts';
	import { failureOf } from '../state/failure.ts';
	import { completed, drawStart, type Drawing } from './random-starts.ts';

	let {
		goal,
		how = $bindable(),
		ondrawn
	}: { goal: Board; how: Drawing; ondrawn: (start: Board) => void } = $props();
	const lab = getLab();
	const { editor } = $derived(formWords(lab.text));
	const { method, moves: usualMoves } = $derived(completed({ method: how.method }, goal));
	const typed = $state({ moves: String(untrack(() => how.moves) ?? ''), seed: '' });
	let outcome = $state.raw<{ seed?: number; error?: string }>({});

	const read = (text: Partial<typeof typed>) =>
		readGiven(SHUFFLE_SETTINGS, {
			moves: text.moves?.trim() || null,
			seed: text.seed?.trim() || null
		});

	function typeMoves(moves: string) {
		typed.moves = moves;
		how = { ...how, moves: attempt(() => read({ moves })).value?.moves };
	}

	async function draw() {
		try {
			const asked = read(method === 'uniform' ? { seed: typed.seed } : typed);
			const { board, seed } = await drawStart(goal, { method, ...asked });
			outcome = { seed };
			ondrawn(board);
		} catch (error) {
			outcome = { error: describeFailure(failureOf(error), lab.text) };
		}
	}

	/** Enter would otherwise use the boards as they were before the draw. */
	function onkeydown(event: KeyboardEvent) {
		if (event.key !== 'Enter') return;
		event.preventDefault();
		void draw();
	}
</script>

<div class="row fields">
	<label>
		<span class="help">{editor.random}</span>
		<select bind:value={() => method, (chosen) => (how = { ...how, method: chosen })}>
			{#each SHUFFLE_METHODS as option (option)}<option value={option}>
					{editor.methods[option]}
				</option>{/each}
		</select>
	</label>
	{#if method !== 'uniform'}
		<label>
			<span class="help">{editor.moves}</span>
			<input
				type="text"
				inputmode="numeric"
				placeholder={String(usualMoves)}
				bind:value={() => typed.moves, typeMoves}
				{onkeydown}
			/>
		</label>
	{/if}
	<label>
		<span class="help">{editor.seed}</span>
		<input
			type="text"
			inputmode="numeric"
			placeholder={editor.anySeed}
			bind:value={typed.seed}
			{onkeydown}
		/>
	</label>
	<button type="button" onclick={draw}><Shuffle size={15} />{lab.text.setup.shuffle}</button>
	{#if outcome.error}
		<p class="error" role="alert">{outcome.error}</p>
	{:else if outcome.seed !== undefined}
		<p class="help" role="status">{editor.usedSeed(outcome.seed)}</p>
	{/if}
</div>

<style>
	.row.fields {
		align-items: end;
	}
	label {
		display: grid;
		gap: 2px;
	}
	input {
		width: 5.6em;
	}
	p {
		margin-bottom: 6px;
	}
</style>
