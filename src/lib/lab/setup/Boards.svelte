<!-- The start and the goal. -->
<script lang="ts">
	import ArrowRight from '@lucide/svelte/icons/arrow-right';
	import type { Snippet } from 'svelte';
	import type { LabPlan } from '../../settings/page.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import BoardView from '../ui/BoardView.svelte';

	type Role = 'start' | 'goal';
	interface Props {
		plan: LabPlan;
		/** For boards that can be changed: a picker under a board's name, the board, and buttons after both. */
		picker?: Snippet<[Role]>;
		board?: Snippet<[Role, size: number]>;
		children?: Snippet;
	}
	let { plan, picker, board, children }: Props = $props();
	const lab = getLab();
	const frame = getFrame();
	const { roomy, presenting } = $derived(frame);
	const { setup } = $derived(lab.text);
	const size = $derived.by(() => {
		const side = Math.max(plan.start.rows, plan.start.cols);
		if (presenting) return Math.min(side, 5) * 1.3 * frame.fontSize;
		if (roomy) return frame.editing || side > 3 ? 72 : 60;
		return side > 3 && !frame.sharesHeader ? 52 : 40;
	});
</script>

{#snippet caption(role: Role)}
	{#if roomy}<span class="caption">{setup[role]}{@render picker?.(role)}</span>{/if}
{/snippet}

{#snippet still(role: Role, size: number)}
	<BoardView board={plan[role]} goal={plan.goal} {size} label={setup[role]} large={presenting} />
{/snippet}

<div class={['boards', { roomy }]} role="group" aria-label={setup.label}>
	{@render caption('start')}
	{@render (board ?? still)('start', size)}
	<span class="arrow"><ArrowRight size={frame.fontSize} /></span>
	{@render (board ?? still)('goal', size)}
	{@render caption('goal')}
	{@render children?.()}
</div>

<style>
	.boards {
		display: flex;
		flex: none;
		align-items: center;
		gap: 3px;
	}
	.roomy {
		gap: 7px;
	}
	.caption {
		display: grid;
		justify-items: start;
		font-size: var(--small);
		font-weight: 650;
	}
	.caption :global(.picker) {
		margin: 0 -5px;
		color: var(--muted);
		font-weight: 400;
	}
	.arrow {
		display: flex;
		color: var(--muted);
	}
</style>
