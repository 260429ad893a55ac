<!-- The step on screen as cards: the node, its children, and what became of each. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { NO_NODE } from '../../search/recorder.ts';
	import { tellStep, type Told, type ToldChild } from '../../text/step.ts';
	import { PANEL_PARTS } from '../../text/panel-parts.ts';
	import { DROPPED } from '../../trace/trace.ts';
	import { MANY_NODES } from '../../tree/limits.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { stepCardsFor } from '../state/grid.ts';
	import type { Run } from '../state/run.svelte.ts';
	import BoardCard from '../ui/BoardCard.svelte';

	let { run, inRow, alone, card }: { run: Run } & ReturnType<typeof stepCardsFor> = $props();

	/** Cards that change faster than this are only a flicker, and slow the playing or the scrubbing. */
	const LEAST_MS = 200;

	const lab = getLab();
	const frame = getFrame();
	const words = $derived(PANEL_PARTS[lab.language].cards);

	let step = $state(-1);
	/** A large tree that is being scrubbed needs all of each frame, so the cards wait for it to rest. */
	let waiting = $state(false);
	let shownAt = -Infinity;
	$effect.pre(() => {
		const [wanted, now] = [lab.drawnStep(run), performance.now()];
		const { playing } = lab.timeline;
		const show = () => void ([step, shownAt, waiting] = [wanted, performance.now(), false]);
		const hurried = playing || Math.abs(wanted - untrack(() => step)) > 1;
		if (!hurried || now >= shownAt + LEAST_MS) return show();
		if ((waiting = !playing && run.trace.nodeCount > MANY_NODES)) shownAt = now;
		const timer = setTimeout(show, shownAt + LEAST_MS - now);
		return () => clearTimeout(timer);
	});
	const behind = $derived(waiting || (run.truncated && lab.timeline.step > run.lastStep));
	const told = $derived.by(() => {
		void run.result; // the goal is marked on the last step
		return step < 0 ? null : tellStep(run.trace, step, lab.text, run.boards);
	});
	const children = $derived(
		alone ? [] : (told?.children.slice(0, lab.lines.shown(run)?.outcomes) ?? [])
	);

	const isGoal = ({ node }: ToldChild) =>
		node !== NO_NODE && node === told?.facts.goal && !lab.lines.shown(run);
	/** A beam drops a child only once its layer is complete, which may be in the step that made it. */
	const isDropped = ({ node, fate }: ToldChild) =>
		fate === 'added' && run.trace.statusAt(node, step) === DROPPED && !lab.lines.shown(run);
	const lookOf = (child: ToldChild) =>
		isGoal(child) ? 'solution' : child.kept && !isDropped(child) ? 'waiting' : 'dropped';

	function labelOf(child: ToldChild) {
		if (isDropped(child)) return lab.text.names.status.dropped;
		return (
			words.fate[isGoal(child) && child.fate !== 'meets' ? 'goal' : child.fate] ?? child.outcome
		);
	}
</script>

{#snippet one(
	shown: Told,
	look: ReturnType<typeof lookOf> | 'current',
	label: string,
	full = label
)}
	{const sum = $derived(frame.valuesShown ? shown.sum : '')}
	<div
		class="node"
		role="img"
		aria-label={[lab.text.setup.spoken(shown.board), sum, full].filter(Boolean).join(', ')}
		title={full}
		data-card={look}
	>
		<BoardCard
			board={shown.board}
			goal={run.task.goal}
			moved={shown.moved}
			footer={sum}
			colour={sum && lab.map.scale ? lab.map.colourOf(run.trace.f(shown.node)) : null}
			{look}
			width={card}
		/>
		<span class="help" style:font-size="{Math.min((1.85 * (card + 0.3)) / label.length, 0.9)}em">
			{label}
		</span>
	</div>
{/snippet}

<div
	class={['cards', inRow ? 'across' : 'down', { alone, behind }]}
	style:--card="{card}em"
	role="group"
	aria-label={words.label}
	data-cards
>
	{#if told}
		{@render one(told.node, 'current', step === 0 ? words.start : words.expanding)}
		{#if children.length > 0}
			<span class="arrow" aria-hidden="true">{inRow ? '→' : '↓'}</span>
			<div class="children">
				{#each children as child, index (index)}
					{@render one(child, lookOf(child), labelOf(child), child.outcome)}
				{/each}
			</div>
		{/if}
	{/if}
</div>

<style>
	/* Room for four children is always kept, so that neither the tree nor the node's card moves. */
	.cards {
		--gap: 0.35em;
		display: flex;
		flex: none;
		flex-direction: column;
		align-items: center;
		box-sizing: content-box;
		padding: 0.5em 0.3em 0 0;
	}
	.behind {
		opacity: 0.3;
	}
	.down {
		width: calc(2 * var(--card) + var(--gap) + 1px);
	}
	.across {
		flex-direction: row;
		align-items: start;
		width: calc(5 * var(--card) + 3 * var(--gap) + 1.3em);
		padding: 0.3em 0 0.2em;
	}
	.alone {
		width: var(--card);
	}
	.children {
		display: flex;
		gap: 0 var(--gap);
	}
	.down .children {
		flex-wrap: wrap;
		justify-content: center;
	}
	.arrow {
		flex: none;
		width: 1.3em;
		color: var(--muted);
		line-height: 1;
		text-align: center;
	}
	.across .arrow {
		margin-top: calc(var(--card) / 2);
	}
	.node {
		display: flex;
		flex-direction: column;
		align-items: center;
		width: var(--card);
	}
	.help {
		line-height: calc(1.4 * var(--text));
		white-space: nowrap;
	}
</style>
