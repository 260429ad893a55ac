<script lang="ts">
	import Shuffle from '@lucide/svelte/icons/shuffle';
	import type { Board } from '../../puzzle/board.ts';
	import { SHUFFLE_METHODS } from '../../puzzle/shuffle.ts';
	import { getLab } from '../state/context.ts';
	import { describeFailure, failureOf } from '../state/failure.ts';

	let { goal, ondrawn }: { goal: Board; ondrawn: (start: Board) => void } = $props();
	const lab = getLab();
	const { shuffler } = lab;
	const { setup } = $derived(lab.text);
	const method = $derived(shuffler.methodFor(goal));
	let outcome = $state.raw<{ seed?: number; error?: string }>({});

	async function draw() {
		try {
			const { board, seed } = await shuffler.draw(goal, shuffler.seed);
			outcome = { seed };
			ondrawn(board);
		} catch (error) {
			shuffler.close();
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
		<span class="help">{setup.random}</span>
		<select bind:value={() => method, (chosen) => (shuffler.chosenMethod = chosen)}>
			{#each SHUFFLE_METHODS as option (option)}<option value={option}>
					{setup.methods[option]}
				</option>{/each}
		</select>
	</label>
	{#if method !== 'uniform'}
		<label>
			<span class="help">{setup.moves}</span>
			<input
				type="text"
				inputmode="numeric"
				placeholder={shuffler.defaultMovesFor(goal)}
				bind:value={shuffler.moves}
				{onkeydown}
			/>
		</label>
	{/if}
	<label>
		<span class="help">{setup.seed}</span>
		<input
			type="text"
			inputmode="numeric"
			placeholder={setup.anySeed}
			bind:value={shuffler.seed}
			{onkeydown}
		/>
	</label>
	<button type="button" onclick={draw}><Shuffle size={15} />{setup.shuffle}</button>
	{#if outcome.error}
		<p class="error" role="alert">{outcome.error}</p>
	{:else if outcome.seed !== undefined}
		<p class="help" role="status">{setup.usedSeed(outcome.seed)}</p>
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
