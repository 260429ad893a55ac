<!-- The dialog in which a tour is put together. It goes inside the site's lab. -->
<script lang="ts">
	import Play from '@lucide/svelte/icons/play';
	import Plus from '@lucide/svelte/icons/plus';
	import Undo from '@lucide/svelte/icons/undo-2';
	import { onMount, tick } from 'svelte';
	import { getLab } from '../../lab/state/context.ts';
	import { problemOpening } from '../../lab/tour/open.ts';
	import Dialog from '../../lab/ui/Dialog.svelte';
	import { word } from '../../puzzle/input-error.ts';
	import { patched } from '../../settings/lab.ts';
	import { TOUR_EDITOR_WORDS } from '../../text/tour-editor.ts';
	import { TOUR_WORDS } from '../../text/tour.ts';
	import { readTour } from '../../tour/format.ts';
	import type { TourProblem } from '../../tour/problems.ts';
	import { newMoment } from '../../tour/tour.ts';
	import { pack, textOf, tourText } from '../../tour/travel.ts';
	import { viewOf } from '../../tour/view.ts';
	import { save } from '../save.ts';
	import { draft } from './draft.svelte.ts';
	import MomentFields from './MomentFields.svelte';

	const lab = getLab();
	const words = $derived(TOUR_EDITOR_WORDS[lab.language]);
	const { moments } = $derived(draft.tour);
	let asText = $state(false);
	let refused = $state.raw<TourProblem>();
	const problem = $derived(refused ?? draft.problem);
	let list = $state<HTMLElement>();
	let picker: HTMLInputElement;
	let undoButton: HTMLElement;

	function presentView() {
		const { step, atEnd, playing } = lab.timeline;
		// A search may not have got as far as the step that was asked for.
		const wanted = atEnd ? Infinity : playing ? step : (lab.link.step ?? step);
		return viewOf(patched(lab.link, { step: wanted, autoplay: undefined }));
	}

	async function add() {
		draft.change((tour) => tour.moments.push(newMoment(presentView())));
		await tick();
		list?.lastElementChild?.querySelector('textarea')?.focus();
	}

	async function move(from: number, to: number) {
		if (to < 0 || to >= moments.length) return;
		const pressed = document.activeElement as HTMLElement;
		draft.change((tour) => tour.moments.splice(to, 0, ...tour.moments.splice(from, 1)));
		await tick();
		pressed.focus();
	}

	function remove(index: number) {
		draft.change((tour) => tour.moments.splice(index, 1));
		undoButton.focus();
	}

	/** The draft is replaced only by what proves to be a tour. */
	async function takeUp(name: string, fetchText: () => Promise<string>) {
		try {
			const text = await fetchText();
			readTour(text);
			draft.replace(text);
			refused = undefined;
		} catch (error) {
			refused = problemOpening(name, error);
		}
	}

	async function openFile() {
		const file = picker.files?.[0];
		if (file) await takeUp(file.name, () => textOf(file.stream()));
		picker.value = '';
	}

	const copyPlaying = (tour: string) =>
		takeUp(tour, () => tourText(tour, location.href, lab.language));

	async function play(share: boolean, close: () => void) {
		const fault = list?.querySelector('.error');
		if (share && fault) return fault.scrollIntoView({ block: 'center' });
		lab.edit({ tour: await pack(draft.text), moment: undefined });
		if (share) lab.dialog = { name: 'share' };
		else close();
	}

	onMount(() => {
		draft.refresh();
		if (lab.dialog?.name === 'tour' && lab.dialog.add && !draft.problem) void add();
	});
</script>

<svelte:window onstorage={() => draft.refresh()} />

<Dialog title={words.title}>
	{#snippet children(close)}
		<div class="stack editor">
			<div class="row files">
				<button class="link" onclick={() => picker.click()}>{words.open}</button>
				{#if moments.length > 0 || asText || problem}<button
						class="link"
						onclick={() => save('tour.txt', draft.text)}
					>
						{words.save}
					</button>
					<button class="link" onclick={() => draft.replace()}>{words.clear}</button>{/if}
				{#if lab.settings.tour}
					{const tour = $derived(lab.settings.tour)}
					<button class="link" onclick={() => copyPlaying(tour)}>{words.copyPlaying}</button>
				{/if}
				<label><input type="checkbox" bind:checked={asText} /> {words.asText}</label>
				<input type="file" hidden bind:this={picker} onchange={openFile} />
			</div>
			{#if problem}
				<p class="error" role="alert">{word(TOUR_WORDS[lab.language].problems, problem)}</p>
			{/if}
			{#if asText || draft.problem}
				<textarea
					class="source"
					rows="16"
					spellcheck="false"
					aria-label={words.text}
					onfocus={() => (asText = true)}
					bind:value={() => draft.text, (text) => draft.setText(text)}></textarea>
			{:else}
				<div class="stack" oninput={() => draft.typed()} onchange={() => draft.typed()}>
					<input
						type="text"
						aria-label={words.name}
						placeholder={words.name}
						bind:value={draft.tour.title}
					/>
					<div class="stack" bind:this={list}>
						{#each moments as moment, index (moment)}
							<MomentFields
								{index}
								onupdate={() => draft.change(() => (moment.view = presentView()))}
								onmove={(to) => move(index, to)}
								onremove={() => remove(index)}
							/>
						{:else}
							<p>{words.empty}</p>
						{/each}
					</div>
				</div>
			{/if}
			<p class={draft.kept ? 'help' : 'error'}>{draft.kept ? words.kept : words.notKept}</p>
			<div class="row actions">
				<button disabled={!!draft.problem} onclick={({ detail }) => detail > 1 || add()}>
					<Plus size={15} />{words.add}
				</button>
				<button
					class="undo"
					title={words.undo}
					aria-label={words.undo}
					aria-disabled={draft.earlier.length === 0}
					bind:this={undoButton}
					onclick={() => draft.undo()}
				>
					<Undo size={15} />
				</button>
				<button disabled={moments.length === 0} onclick={() => play(true, close)}>
					{words.share}
				</button>
				<button class="primary" disabled={moments.length === 0} onclick={() => play(false, close)}>
					<Play size={15} />{words.play}
				</button>
			</div>
		</div>
	{/snippet}
</Dialog>

<style>
	.files {
		gap: 0 16px;
	}
	.files button {
		min-height: 28px;
	}
	.files label {
		margin-left: auto;
	}
	.editor :global(textarea) {
		resize: vertical;
		/* Clear of the actions, which lie over the end of a long list. */
		scroll-margin-bottom: 150px;
	}
	.source {
		font-family: var(--mono);
	}
	.actions {
		position: sticky;
		bottom: -18px;
		gap: 6px;
		margin-bottom: -18px;
		padding: 10px 0 14px;
		border-top: 1px solid var(--line);
		background: var(--surface);
	}
	.undo {
		margin-right: auto;
	}
	[aria-disabled='true'] {
		opacity: 0.5;
		cursor: default;
	}
</style>
