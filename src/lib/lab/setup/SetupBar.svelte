<!-- The start and the goal, with all that changes them. -->
<script lang="ts">
	import Shuffle from '@lucide/svelte/icons/shuffle';
	import type { Board } from '../../puzzle/board.ts';
	import { GOAL_NAMES, type GoalName } from '../../puzzle/goals.ts';
	import { slideFrom } from '../../puzzle/moves.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { nameOfGoal } from '../../text/conventions.ts';
	import BoardView from '../ui/BoardView.svelte';
	import IconButton from '../ui/IconButton.svelte';
	import Picker from '../ui/Picker.svelte';
	import { setupActions } from './actions.ts';
	import Boards from './Boards.svelte';
	import { drawStart, freshStart } from './random-starts.ts';
	import { resized } from './resize.ts';

	const USUAL_SIZES = ['2×2', '2×3', '2×4', '3×3', '3×4', '4×4', '5×5'];
	const OTHER = 'other';
	/** Smaller tiles are too hard to hit; the editor shows them larger. */
	const LEAST_TILE = 24;
	/** The widths from which Shuffle, and the other actions, have room for their names. */
	const [NAMED_SHUFFLE, NAMED_ACTIONS] = [360, 1200];

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const frame = getFrame();
	const { roomy } = $derived(frame);
	const { setup, names } = $derived(lab.text);
	const side = $derived(Math.max(plan.start.rows, plan.start.cols));
	const shuffleFits = $derived(
		frame.phone ? frame.sharesHeader && frame.width >= NAMED_SHUFFLE : true
	);
	const shape = $derived(`${plan.start.rows}×${plan.start.cols}`);
	const goalName = $derived(nameOfGoal(plan.goal));

	const openEditor = (role: 'start' | 'goal' = 'start') => (lab.dialog = { name: 'boards', role });
	const setStart = (start: Board | null) => start && lab.edit({ start });

	async function shuffle() {
		const drawn = await drawStart(plan.goal, lab.drawing).catch(() => null);
		// A method chosen for another size may not suit this one.
		setStart(drawn?.board ?? freshStart(plan.goal));
	}

	function resize(choice: string) {
		if (choice === OTHER) return openEditor();
		const [rows, cols] = choice.split('×').map(Number);
		const { start, goalName } = resized(plan.goal, { rows, cols });
		lab.edit({ start, goal: lab.settings.goal && goalName });
	}
</script>

<Boards {plan}>
	{#snippet picker(role)}
		{#if role === 'start'}
			<Picker
				label={setup.size}
				value={shape}
				options={{
					...Object.fromEntries([...USUAL_SIZES, shape].map((size) => [size, size])),
					[OTHER]: setup.otherSize
				}}
				onpick={resize}
			/>
		{:else}
			<Picker
				label={setup.goal}
				value={goalName ?? 'custom'}
				options={{
					...Object.fromEntries(GOAL_NAMES.map((name) => [name, names.goal[name]])),
					...(!goalName && { custom: setup.custom }),
					[OTHER]: setup.otherSize
				}}
				onpick={(goal) =>
					goal === OTHER ? openEditor('goal') : lab.edit({ goal: goal as GoalName })}
			/>
		{/if}
	{/snippet}
	{#snippet board(role, size)}
		{#if role === 'start' && size / side >= LEAST_TILE}
			<BoardView
				board={plan.start}
				{size}
				label={setup.start}
				slides
				onpick={(cell) => setStart(slideFrom(plan.start, cell))}
			/>
		{:else}
			<button class="board" title={setup.edit} onclick={() => openEditor(role)}>
				<BoardView board={plan[role]} goal={plan.goal} {size} label={setup[role]} />
			</button>
		{/if}
	{/snippet}
	{const named = $derived(frame.width >= NAMED_ACTIONS)}
	<div class={['actions', { named, roomy }]}>
		{#if shuffleFits}
			<button class={['shuffle', { quiet: !roomy }]} onclick={shuffle}>
				<Shuffle size={15} />{setup.shuffle}
			</button>
		{:else}
			<IconButton icon={Shuffle} label={setup.shuffle} onclick={shuffle} />
		{/if}
		{#each roomy ? setupActions(lab, frame, plan) : [] as { icon: Icon, label, onclick, disabled }, index (index)}
			{#if named}
				<button class="quiet" {onclick} {disabled}><Icon size={15} />{label}</button>
			{:else}
				<IconButton icon={Icon} {label} {onclick} {disabled} />
			{/if}
		{/each}
	</div>
</Boards>

<style>
	.board {
		padding: 0;
		border: 0;
	}
	.actions {
		--button: 36px;
		display: grid;
		white-space: nowrap;
	}
	.actions > button {
		justify-content: start;
		min-height: var(--button);
		padding-inline: 8px;
	}
	.actions.roomy {
		--button: 32px;
		grid-template-columns: repeat(3, auto);
		gap: 3px;
		margin-left: 8px;
	}
	.actions.roomy:not(.named) .shuffle {
		grid-column: span 3;
		justify-content: center;
	}
	.roomy.named {
		grid-template-columns: auto auto;
	}
	@media print {
		.actions {
			display: none;
		}
	}
</style>
