<!-- Previews new boards, however they are made, until the visitor uses them. -->
<script lang="ts">
	import { range } from 'd3';
	import { untrack } from 'svelte';
	import { MAX_SIDE, MIN_SIDE, swapCells } from '../../puzzle/board.ts';
	import { GOAL_NAMES } from '../../puzzle/goals.ts';
	import { word } from '../../puzzle/input-error.ts';
	import { slideFrom } from '../../puzzle/moves.ts';
	import { MAX_BOARD_TEXT } from '../../puzzle/read/limits.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { formWords } from '../../text/forms.ts';
	import type { Problem } from '../../text/index.ts';
	import { notesIn, problemIn } from '../../text/problem-words.ts';
	import { getLab } from '../state/context.ts';
	import type { OpenDialog } from '../state/dialog.ts';
	import BoardView from '../ui/BoardView.svelte';
	import Choice from '../ui/Choice.svelte';
	import { openFile, takesText } from '../ui/takes-text.ts';
	import { Draft, type Role } from './draft.svelte.ts';
	import RandomStart from './RandomStart.svelte';

	interface Props {
		plan: LabPlan;
		offer: Extract<OpenDialog, { name: 'boards' }>;
		close: () => void;
	}
	let { plan, offer, close }: Props = $props();
	const lab = getLab();
	const { text } = $derived(lab);
	const { setup } = $derived(text);
	const { editor } = $derived(formWords(text));
	const id = $props.id();

	const draft = untrack(() => new Draft(plan.start, plan.goal));
	let role = $state<Role>(untrack(() => offer.role ?? 'start'));
	let how = $state.raw(lab.drawing);
	let swaps = $state(false);
	let held = $state<number | null>(null);
	/** Why the last file or paste was turned away. */
	let refusal = $state.raw<Problem>();
	let fileInput: HTMLInputElement;

	const reading = $derived(draft[role]);
	const board = $derived(reading.value?.board);
	const goal = $derived(draft.goal.value?.board ?? plan.goal);
	const change = $derived.by(() => {
		const { value } = draft.outcome;
		// The default goal stays out of the link.
		return (
			value && {
				start: value.start,
				goal: lab.settings.goal || value.goal !== 'blank-last' ? value.goal : undefined
			}
		);
	});
	const problem = $derived.by(() => {
		const found = change ? lab.problemWith(change) : draft.outcome.problem;
		// The lab offers another heuristic for these boards.
		return found && 'heuristic' in found ? undefined : found;
	});

	$effect(() => {
		const { text, file } = offer;
		untrack(() => (text ? (draft.texts[role] = text) : open(file)));
	});
	$effect(() => {
		void [board, swaps];
		held = null;
	});

	const handlers = {
		ontext: (text: string) => ([draft.texts[role], refusal] = [text, undefined]),
		onproblem: (problem: Problem) => (refusal = problem)
	};
	const open = async (file?: File) => file && openFile(file, MAX_BOARD_TEXT, handlers);

	function pick(cell: number) {
		if (!board) return;
		if (!swaps) draft.set(role, slideFrom(board, cell) ?? board);
		else if (held === null || held === cell) held = held === null ? cell : null;
		else draft.set(role, swapCells(board, held, cell));
	}

	const resize = (side: 'rows' | 'cols', length: number) =>
		draft.resize({ ...draft.shownStart, [side]: length }, goal);

	function apply(event: Event) {
		event.preventDefault();
		if (!change || problem) return;
		lab.drawing = how;
		lab.edit(change);
		close();
	}
</script>

<form class="stack" onsubmit={apply}>
	<div class="row spread">
		<Choice
			label={editor.editing}
			options={[
				['start', setup.start],
				['goal', setup.goal]
			]}
			bind:value={role}
		/>
		<div class="row">
			{#each ['rows', 'cols'] as const as side (side)}
				<label class="row help">
					{editor[side]}
					<select
						value={draft.shownStart[side]}
						onchange={({ currentTarget }) => resize(side, MIN_SIDE + currentTarget.selectedIndex)}
					>
						{#each range(MIN_SIDE, MAX_SIDE + 1) as length (length)}<option value={length}>
								{length}
							</option>{/each}
					</select>
				</label>
			{/each}
		</div>
	</div>

	<div class="columns">
		<div class="preview">
			{#if board}
				{const side = $derived(Math.max(board.rows, board.cols))}
				<div class="scroller">
					<BoardView
						{board}
						size={Math.max(side * 24, 216)}
						label={setup[role]}
						marked={held === null ? -1 : board.cells[held]}
						slides
						onpick={pick}
					/>
				</div>
			{:else}
				<div class="unread" aria-hidden="true">?</div>
			{/if}
			<Choice
				label={editor.clickTo}
				options={[
					[false, editor.slide],
					[true, editor.swap]
				]}
				bind:value={swaps}
			/>
		</div>
		<div class="stack typing">
			<label for="{id}-text">{editor.type(setup[role])}</label>
			<textarea
				id="{id}-text"
				rows="5"
				wrap="off"
				spellcheck="false"
				autocapitalize="off"
				aria-invalid={!board}
				aria-describedby="{id}-reading"
				bind:value={() => draft.texts[role], handlers.ontext}
				{@attach takesText(MAX_BOARD_TEXT, handlers)}
				onfocus={({ currentTarget }) => board && currentTarget.select()}></textarea>
			<div id="{id}-reading">
				{#if reading.problem}
					<p class="error" role="alert">{problemIn(text, reading.problem)}</p>
				{:else}
					<p role="status">
						{editor.read(text.names.shape(reading.value.board))}
						{#each reading.value.notes as note, index (index)}<mark>
								{word(notesIn(text), note)}
							</mark>{/each}
					</p>
				{/if}
				{#if refusal}<p class="error" role="alert">{problemIn(text, refusal)}</p>{/if}
			</div>
			<p class="help">
				{editor.typeHelp}
				<button type="button" class="link" onclick={() => fileInput.click()}>
					{editor.openFile}
				</button>
			</p>
			<input
				type="file"
				hidden
				bind:this={fileInput}
				onchange={() => open(fileInput.files?.[0]).then(() => (fileInput.value = ''))}
			/>
		</div>
	</div>

	{#if role === 'start'}
		<RandomStart {goal} bind:how ondrawn={(start) => draft.set('start', start)} />
	{:else}
		<div class="row">
			{#each GOAL_NAMES as name (name)}
				<button
					type="button"
					aria-pressed={draft.goalName === name}
					onclick={() => draft.set('goal', name)}
				>
					{text.names.goal[name]}
				</button>
			{/each}
		</div>
	{/if}

	<div class="row spread finish">
		{#if !problem}
			<p class={{ error: !draft.outcome.value?.solvable }} role="status">
				{draft.outcome.value?.solvable ? editor.solvable : editor.unsolvable}
			</p>
		{:else if board}
			<p class="error" role="alert">{problemIn(text, problem)}</p>
		{/if}
		<div class="row buttons">
			<button type="button" onclick={close}>{editor.cancel}</button>
			<button class="primary" disabled={problem !== undefined}>{editor.apply}</button>
		</div>
	</div>
</form>

<style>
	form.stack {
		gap: 14px;
	}
	.spread {
		justify-content: space-between;
	}
	.columns {
		display: flex;
		flex-wrap: wrap;
		justify-content: center;
		gap: 14px 22px;
	}
	.preview {
		display: grid;
		align-content: start;
		justify-items: center;
		gap: 8px;
	}
	.scroller {
		max-width: 100%;
		padding: 2px;
		overflow-x: auto;
	}
	.unread {
		display: grid;
		place-content: center;
		width: 224px;
		height: 224px;
		border: 1px dashed var(--faint);
		border-radius: 8px;
		color: var(--muted);
		font-size: 48px;
	}
	.stack.typing {
		flex: 1 1 240px;
		gap: 6px;
	}
	textarea {
		font-family: var(--mono);
		font-size: 16px;
		resize: vertical;
	}
	select {
		color: var(--ink);
		font-size: 14px;
	}
	mark {
		display: block;
		margin-top: 4px;
		padding: 2px 8px;
		border-radius: 6px;
		background: var(--notice);
		color: inherit;
		overflow-wrap: anywhere;
	}
	.finish {
		position: sticky;
		bottom: -18px;
		margin-bottom: -18px;
		padding: 10px 0 14px;
		border-top: 1px solid var(--line);
		background: var(--surface);
	}
	.finish p {
		flex: 1 1 200px;
	}
	.buttons {
		margin-left: auto;
	}
</style>
