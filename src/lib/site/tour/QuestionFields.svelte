<!-- A moment's question in the editor. -->
<script lang="ts">
	import { getLab } from '../../lab/state/context.ts';
	import { TOUR_EDITOR_WORDS } from '../../text/tour-editor.ts';
	import { ASKS, type Ask, type Choice } from '../../tour/tour.ts';
	import { draft } from './draft.svelte.ts';

	const REVEALS = { stay: '', play: 'autoplay=true', end: 'step=end' };

	let { index }: { index: number } = $props();
	const lab = getLab();
	const words = $derived(TOUR_EDITOR_WORDS[lab.language]);
	const moment = $derived(draft.tour.moments[index]);
	/** There is always an empty row for one more answer. */
	const rows = $derived(Math.max(moment.choices.findLastIndex(({ text }) => text) + 2, 2));

	function ask(kind: Ask | null) {
		draft.change(() => {
			moment.ask = kind;
			if (kind !== 'choice') moment.choices = [];
			if (!kind) moment.because = moment.reveal = '';
		});
	}

	function setChoice(place: number, change: Partial<Choice>) {
		while (moment.choices.length <= place) moment.choices.push({ text: '', right: false });
		Object.assign(moment.choices[place], change);
	}
</script>

<div class="row">
	<label>
		{words.question}
		<select bind:value={() => moment.ask, ask}>
			<option value={null}>{words.asks.none}</option>
			{#each ASKS as kind (kind)}<option value={kind}>{words.asks[kind]}</option>{/each}
		</select>
	</label>
	{#if moment.ask}
		<label>
			{words.then}
			<select bind:value={moment.reveal}>
				{#each Object.entries(REVEALS) as [name, reveal] (name)}
					<option value={reveal}>{words.thens[name as keyof typeof REVEALS]}</option>
				{/each}
				{#if !Object.values(REVEALS).includes(moment.reveal)}<option>{moment.reveal}</option>{/if}
			</select>
		</label>
	{/if}
</div>
{#if moment.ask === 'choice'}
	<p class="help">{words.choicesHelp}</p>
	{#each { length: rows }, place (place)}
		<div class="choice">
			<input
				type="checkbox"
				aria-label={words.isRight(place + 1)}
				bind:checked={
					() => moment.choices[place]?.right ?? false, (right) => setChoice(place, { right })
				}
			/>
			<input
				type="text"
				aria-label={words.choice(place + 1)}
				placeholder={words.choice(place + 1)}
				bind:value={() => moment.choices[place]?.text ?? '', (text) => setChoice(place, { text })}
			/>
		</div>
	{/each}
{/if}
{#if moment.ask}
	<textarea
		rows="2"
		aria-label={words.because}
		placeholder={words.because}
		bind:value={moment.because}></textarea>
{/if}

<style>
	.row {
		gap: 6px 16px;
	}
	select {
		max-width: 14em;
		margin-left: 4px;
	}
	.choice {
		display: grid;
		grid-template-columns: 24px minmax(0, 1fr);
		align-items: center;
		gap: 8px;
	}
	[type='checkbox'] {
		height: 24px;
		margin: 0;
	}
</style>
