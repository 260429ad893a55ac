<script lang="ts">
	import { onDestroy } from 'svelte';
	import { sameShape, type Board } from '../../puzzle/board.ts';
	import { readBoard } from '../../puzzle/read/index.ts';
	import { NO_NODE } from '../../search/recorder.ts';
	import type { Job } from '../../puzzle/job.ts';
	import { attempt } from '../state/attempt.ts';
	import { problemIn } from '../../text/index.ts';
	import { getLab } from '../state/context.ts';
	import type { Run } from '../state/run.svelte.ts';

	const lab = getLab();
	const text = $derived(lab.text.explain.node);
	let typed = $state('');
	let message = $state('');
	let cancel: (() => void) | undefined;
	onDestroy(() => cancel?.());

	function find(event: SubmitEvent) {
		event.preventDefault();
		cancel?.();
		const focused = lab.inspection.focused as Run;
		const { value, problem } = attempt(() => readBoard(typed).board);
		const { shape } = lab.text.names;
		if (problem) message = problemIn(lab.text, problem);
		else if (!sameShape(value, focused.task.start))
			message = text.wrongSize(shape(value), shape(focused.task.start));
		else cancel = lab.scheduler.add(search(value, new Set([focused, ...lab.runs])));
	}

	function* search(board: Board, runs: Set<Run>): Job {
		for (const run of runs) {
			const node = yield* run.keys.locate(board, run.trace.steps.root[lab.drawnStep(run)]);
			if (node === NO_NODE) continue;
			message = '';
			lab.goToNode(run, node);
			return;
		}
		message = lab.runs.every((run) => run.ended && !run.truncated)
			? text.notFound
			: text.notFoundYet;
	}
</script>

<form class="row" role="search" aria-label={text.find} onsubmit={find}>
	<input
		type="text"
		aria-label={text.find}
		placeholder={text.findExample}
		spellcheck="false"
		autocapitalize="off"
		bind:value={typed}
	/>
	<button>{text.search}</button>
</form>
{#if message}<p class="error" role="alert">{message}</p>{/if}

<style>
	input {
		flex: 1;
		width: 0;
	}
</style>
