<script lang="ts">
	import { onDestroy } from 'svelte';
	import type { Board } from '../../../puzzle/board.ts';
	import type { Job } from '../../../puzzle/job.ts';
	import { NO_NODE } from '../../../search/recorder.ts';
	import { explainWords } from '../../../text/explain.ts';
	import { getLab } from '../../state/context.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import { boardFor, exampleBoard, type Refusal } from '../typed-board.ts';

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const words = $derived(explainWords(lab.text).node);
	const example = $derived(exampleBoard(run));
	let typed = $state('');
	/** It lapses with the searches that it is about. */
	let refusal = $derived.by<Refusal | undefined>(() => void lab.runs);
	let cancel: (() => void) | undefined;
	onDestroy(() => cancel?.());

	function find(event: SubmitEvent) {
		event.preventDefault();
		cancel?.();
		const read = boardFor(run, typed.trim() || example);
		refusal = read.refusal;
		if (read.board) cancel = lab.scheduler.add(search(read.board, new Set([run, ...lab.runs])));
	}

	function* search(board: Board, runs: Set<Run>): Job {
		for (const run of runs) {
			const node = yield* run.keys.locate(board, run.trace.steps.root[lab.drawnStep(run)]);
			if (node !== NO_NODE) return lab.goToNode(run, node);
		}
		const whole = lab.runs.every((run) => run.result && !run.truncated);
		refusal = (text) => explainWords(text).node[whole ? 'notFound' : 'notFoundYet'];
	}
</script>

<form class="row" role="search" aria-label={words.find} onsubmit={find}>
	<input
		type="text"
		aria-label={words.find}
		placeholder={words.findExample(example)}
		spellcheck="false"
		autocapitalize="off"
		bind:value={typed}
	/>
	<button>{words.search}</button>
</form>
{#if refusal}<p class="error" role="alert">{refusal(lab.text)}</p>{/if}

<style>
	input {
		flex: 1;
		width: 0;
		text-overflow: ellipsis;
	}
</style>
