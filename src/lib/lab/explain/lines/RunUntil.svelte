<script lang="ts">
	import X from '@lucide/svelte/icons/x';
	import { onDestroy } from 'svelte';
	import type { Job } from '../../../puzzle/job.ts';
	import { explainWords } from '../../../text/explain.ts';
	import { link } from '../../../text/story.ts';
	import {
		BOARD_EVENTS,
		EVENTS,
		nextEvent,
		type SearchEvent,
		type Wanted
	} from '../../../trace/until.ts';
	import { handleKey } from '../../keys.ts';
	import { getLab } from '../../state/context.ts';
	import { getFrame } from '../../state/frame.svelte.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import IconButton from '../../ui/IconButton.svelte';
	import Linked from '../Linked.svelte';
	import { boardFor, exampleBoard, type Refusal } from '../typed-board.ts';

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const frame = getFrame();
	const words = $derived(explainWords(lab.text).lines.until);
	let event = $state<SearchEvent>('f-rises');
	let typed = $state('');
	let refusal = $state.raw<Refusal>();
	/** Without a node, nothing happened after the step. */
	let stop = $state.raw<{ run: Run; event: SearchEvent; step: number; node?: number }>();
	const needsBoard = $derived(BOARD_EVENTS.some((kind) => kind === event));
	const example = $derived(exampleBoard(run));
	let cancel: (() => void) | undefined;
	onDestroy(() => cancel?.());

	function onsubmit(submission: SubmitEvent) {
		submission.preventDefault();
		cancel?.();
		const read = needsBoard ? boardFor(run, typed.trim() || example) : {};
		[refusal, stop] = [read.refusal, undefined];
		if (!refusal) cancel = lab.scheduler.add(search(run, { event, board: read.board }));
	}

	function* search(run: Run, wanted: Wanted): Job {
		const from = Math.max(lab.drawnStep(run), 0);
		const found = yield* nextEvent(run, from, wanted);
		stop = { run, event: wanted.event, ...(found ?? { step: from }) };
		if (!found) return;
		lab.timeline.seek(found.step);
		lab.lines.line = Infinity;
		lab.inspection.select(run, found.node);
	}

	function close() {
		lab.lines.until = false;
		frame.focus();
	}
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Esc from any of its fields closes it) -->
<form aria-label={words.event} {onsubmit} onkeydown={(key) => handleKey(key, { Escape: close })}>
	<div class="row">
		<label>
			{words.event}
			<select bind:value={event} {@attach (select) => select.focus()}>
				{#each EVENTS as kind (kind)}<option value={kind}>{words.events[kind]}</option>{/each}
			</select>
		</label>
		<IconButton icon={X} label={words.close} onclick={close} />
	</div>
	<div class="row last">
		{#if needsBoard}
			<input
				type="text"
				aria-label={words.board}
				placeholder={example}
				spellcheck="false"
				autocapitalize="off"
				bind:value={typed}
			/>
		{/if}
		<button class="primary">{words.run}</button>
		<p class={refusal ? 'error' : 'help'} role="status">
			{#if refusal}
				{refusal(lab.text)}
			{:else if stop?.run === run && stop.step === lab.drawnStep(run)}
				{#if stop.node !== undefined}
					<Linked {run} phrase={words.found[stop.event](stop.step, link(stop.node))} />
				{:else}
					{words[run.result && !run.truncated ? 'never' : 'notRecorded'](stop.step)}
				{/if}
			{/if}
		</p>
	</div>
</form>

<style>
	form {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 4px;
		padding-bottom: 6px;
		border-bottom: 1px solid var(--line);
	}
	.last {
		row-gap: 0;
	}
	p {
		flex: 1;
	}
	input ~ p {
		flex-basis: 100%;
	}
	label {
		display: flex;
		flex: 1;
		align-items: center;
		gap: 8px;
		white-space: nowrap;
	}
	select,
	input {
		flex: 1;
		width: 0;
	}
</style>
