<script lang="ts">
	import ArrowRight from '@lucide/svelte/icons/arrow-right';
	import Pencil from '@lucide/svelte/icons/pencil';
	import Plus from '@lucide/svelte/icons/plus';
	import Shuffle from '@lucide/svelte/icons/shuffle';
	import Sliders from '@lucide/svelte/icons/sliders-horizontal';
	import type { Board } from '../../puzzle/board.ts';
	import { GOAL_NAMES, type GoalName } from '../../puzzle/goals.ts';
	import { slideFrom } from '../../puzzle/moves.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { MAX_PANELS } from '../../settings/page-settings.ts';
	import { getLab } from '../state/context.ts';
	import { nameOfGoal } from '../../text/conventions.ts';
	import { withPanelAdded } from '../state/panel-edits.ts';
	import BoardView from '../ui/BoardView.svelte';
	import IconButton from '../ui/IconButton.svelte';
	import Picker from '../ui/Picker.svelte';
	import { resized } from './resize.ts';

	const USUAL_SIZES = ['2×2', '2×3', '2×4', '3×3', '3×4', '4×4', '5×5'];
	const OTHER = 'other';
	/** Smaller tiles are too hard to hit; the editor shows them larger. */
	const LEAST_TILE = 24;
	/** Below this width, Shuffle has no room for its name. */
	const TIGHT = 360;

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const { narrow } = $derived(lab);
	const { setup, names } = $derived(lab.text);
	const side = $derived(Math.max(plan.start.rows, plan.start.cols));
	const size = $derived(narrow ? 50 : side > 3 ? 96 : 78);
	const shape = $derived(`${plan.start.rows}×${plan.start.cols}`);
	const goalName = $derived(nameOfGoal(plan.goal));

	const openEditor = (role: 'start' | 'goal' = 'start') => (lab.dialog = { name: 'boards', role });
	const setStart = (start: Board | null) => start && lab.edit({ start });

	async function shuffle() {
		const drawn = await lab.shuffler.draw(plan.goal).catch(() => null);
		// A method chosen for another size may not suit this one.
		setStart(drawn?.board ?? lab.shuffler.fresh(plan.goal));
	}

	function resize(choice: string) {
		if (choice === OTHER) return openEditor();
		const [rows, cols] = choice.split('×').map(Number);
		const { start, goalName } = resized(plan.goal, { rows, cols }, lab.shuffler);
		lab.edit({ start, goal: lab.settings.goal && goalName });
	}

	function addPanel() {
		// A disabled button would drop the focus.
		if (plan.panels.length === MAX_PANELS - 1) lab.root?.focus();
		lab.edit(withPanelAdded(plan));
	}

	const actions = $derived([
		{ icon: Shuffle, label: setup.shuffle, onclick: shuffle },
		{ icon: Pencil, label: setup.edit, onclick: () => openEditor() },
		{
			icon: Sliders,
			label: lab.text.options.title,
			onclick: () => (lab.dialog = { name: 'options', panel: null })
		},
		{
			icon: Plus,
			label: lab.text.lab.addPanel,
			onclick: addPanel,
			disabled: plan.panels.length === MAX_PANELS
		}
	]);
</script>

{#snippet still(role: 'start' | 'goal')}
	{#if lab.editable}
		<button class="board" title={setup.edit} onclick={() => openEditor(role)}>
			<BoardView board={plan[role]} goal={plan.goal} {size} label={setup[role]} />
		</button>
	{:else}
		<BoardView board={plan[role]} goal={plan.goal} {size} label={setup[role]} />
	{/if}
{/snippet}

<div class={['setup', { narrow, editable: lab.editable }]} role="group" aria-label={setup.label}>
	<div class="side">
		<span class="caption">
			{setup.start}
			{#if lab.editable && !narrow}
				<Picker
					label={setup.size}
					value={shape}
					options={{
						...Object.fromEntries([...USUAL_SIZES, shape].map((size) => [size, size])),
						[OTHER]: setup.otherSize
					}}
					onpick={resize}
				/>
			{/if}
		</span>
		{#if lab.editable && size / side >= LEAST_TILE}
			<BoardView
				board={plan.start}
				{size}
				label={setup.start}
				slides
				onpick={(cell) => setStart(slideFrom(plan.start, cell))}
			/>
		{:else}
			{@render still('start')}
		{/if}
	</div>
	<span class="arrow"><ArrowRight size={narrow ? 14 : 18} /></span>
	<div class="side">
		<span class="caption">
			{setup.goal}
			{#if lab.editable && !narrow}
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
		</span>
		{@render still('goal')}
	</div>
	{#if lab.editable}
		<div class="actions">
			{#each actions as { icon: Icon, label, ...attributes }, index (index)}
				{#if narrow && (index > 0 || lab.width < TIGHT)}
					<IconButton icon={Icon} {label} {...attributes} />
				{:else}
					<button {...attributes}><Icon size={15} />{label}</button>
				{/if}
			{/each}
		</div>
	{/if}
</div>

<style>
	.setup {
		display: flex;
		align-items: end;
		gap: 6px;
	}
	.side {
		display: grid;
		justify-items: start;
	}
	.caption {
		display: flex;
		align-items: center;
		gap: 1px;
		min-height: 26px;
		font-size: 12.5px;
		font-weight: 650;
	}
	.caption :global(.picker) {
		color: var(--muted);
		font-weight: 400;
	}
	.board {
		padding: 0;
		border: 0;
	}
	.arrow {
		align-self: center;
		display: flex;
		margin-top: 26px;
		color: var(--muted);
	}
	.actions {
		display: grid;
		grid-template-columns: auto auto;
		gap: 6px;
		margin-left: 4px;
	}
	.actions > button {
		justify-content: start;
		min-height: 38px;
		white-space: nowrap;
	}
	.narrow.editable {
		flex: 1 1 100%;
	}
	.narrow {
		gap: 3px;
	}
	.narrow .caption {
		min-height: 0;
		font-size: 11px;
	}
	.narrow .arrow {
		margin-top: 15px;
	}
	.narrow .actions {
		--button: 36px;
		display: flex;
		gap: 2px;
		margin: 0 0 8px auto;
	}
</style>
