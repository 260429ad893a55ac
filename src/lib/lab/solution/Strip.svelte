<!-- The boards of a solution. Over each, h stands beside what is really left. -->
<script lang="ts">
	import { max } from 'd3';
	import { opposite } from '../../puzzle/moves.ts';
	import { factsOf } from '../../search/algorithms/index.ts';
	import { handleKey } from '../keys.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { cardEms } from '../state/grid.ts';
	import type { Run } from '../state/run.svelte.ts';
	import BoardCard from '../ui/BoardCard.svelte';
	import type { Solution, SolutionRow } from './load.ts';
	import type { SolutionWords } from './words.ts';

	interface Props {
		run: Run;
		solution: Solution;
		nodes: number[];
		made: number;
		playing: boolean;
		words: SolutionWords;
		seek: (move: number) => void;
	}
	let { run, solution, nodes, made, playing, words, seek }: Props = $props();

	/** A depth-first solution can have a million moves, so the strip holds a page of them. */
	const PAGE = 100;

	const lab = getLab();
	const frame = getFrame();
	const id = $props.id();
	const { number } = $derived(lab.text);
	const first = $derived(made - (made % PAGE));
	// One more on each side leads to the next page.
	const rows = $derived(solution.rows(Math.max(first - 1, 0), first + PAGE + 1));
	const tallest = $derived(max(rows, ({ h, left }) => Math.max(h ?? 0, left)) || 1);
	const leftName = $derived(words.left(solution.exact, run.task.cost !== 'unit'));
	let list: HTMLElement;

	function sumOf({ g, h, f }: SolutionRow) {
		const { ranksBy } = factsOf(run.task.algorithm);
		if (ranksBy !== 'f')
			return ranksBy === 'g' ? `g=${number(g)}` : `g=${number(g)} h=${number(f)}`;
		const weight = run.task.weight === 1 ? '' : `${lab.text.exactly(run.task.weight)}·`;
		return `${number(g)}+${weight}${number(h ?? 0)}=${number(f)}`;
	}

	function describe(row: SolutionRow) {
		const { byTiles } = lab.inspection;
		return [
			words.progress(row.place, solution.length),
			row.place > 0 && words.move(byTiles ? row.moved : 0, byTiles ? opposite(row.move) : row.move),
			lab.text.setup.spoken(row.board),
			...(frame.valuesShown ? lab.text.names.costs(row.g, row.h, row.f) : []),
			frame.valuesShown && leftName + lab.text.punctuation.colon + number(row.left)
		]
			.filter(Boolean)
			.join(lab.text.punctuation.comma);
	}

	function light(place: number | null) {
		const node = place === null ? undefined : nodes.at(place);
		lab.map.hovered = node === undefined ? null : { run, node };
	}

	// Not scrollIntoView, which would move the host's page as well.
	$effect(() => {
		const chosen = list.children[made - rows[0].place] as HTMLElement;
		const left = chosen.offsetLeft + (chosen.offsetWidth - list.clientWidth) / 2;
		list.scrollTo({ left, behavior: lab.animates && made > first ? 'smooth' : 'instant' });
	});
	$effect(() => () => light(null));

	const onkeydown = (event: KeyboardEvent) =>
		handleKey(event, {
			ArrowLeft: () => seek(made - 1),
			ArrowRight: () => seek(made + 1),
			Home: () => seek(0),
			End: () => seek(solution.length)
		});
</script>

<div class={['above help', { inHead: frame.roomy }]}>
	{#if frame.valuesShown}
		<span class="key">
			{#if run.task.heuristic}<span><i class="h"></i>{words.estimate}</span>{/if}
			<span><i class="left"></i>{leftName}</span>
		</span>
	{/if}
	{#if solution.length > PAGE}
		<input
			type="range"
			max={solution.length}
			value={made}
			aria-label={words.position}
			oninput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
		/>
	{/if}
</div>
<div
	class="strip"
	role="listbox"
	tabindex="0"
	aria-orientation="horizontal"
	aria-label={words.progress(made, solution.length)}
	aria-activedescendant={playing ? undefined : `${id}-${made}`}
	bind:this={list}
	{onkeydown}
	onpointerleave={() => light(null)}
>
	{#each rows as row (row.place)}
		{const { place, h, left } = $derived(row)}
		<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
		<div
			id="{id}-{place}"
			role="option"
			aria-selected={place === made}
			aria-label={describe(row)}
			title={describe(row)}
			onclick={() => seek(place)}
			onpointerenter={({ pointerType }) => pointerType === 'mouse' && light(place)}
		>
			{#if frame.valuesShown}
				<span class={['bars help', { over: h !== null && h > left }]}>
					<span class="pair">
						{#if h !== null}<b>{number(h)}</b><i class="h" style:height="{(100 * h) / tallest}%"
							></i>{/if}
						<i class="left" style:height="{(100 * left) / tallest}%"></i>{number(left)}
					</span>
				</span>
			{/if}
			<BoardCard
				board={row.board}
				goal={run.task.goal}
				moved={row.moved}
				footer={frame.valuesShown ? sumOf(row) : ''}
				colour={frame.valuesShown && lab.map.scale ? lab.map.colourOf(row.f) : null}
				look={place === made ? 'solution' : 'plain'}
				width={cardEms(row.board)}
			/>
		</div>
	{/each}
</div>

<style>
	.above,
	.key,
	.key span {
		display: flex;
		align-items: center;
		gap: 0 1em;
	}
	.inHead {
		position: absolute;
		top: 0;
		right: 9em;
		height: var(--button);
	}
	.key span {
		gap: 0.35em;
	}
	input {
		flex: 1;
		min-width: 0;
		height: 24px;
		margin: 0;
	}
	.strip {
		position: relative;
		display: flex;
		gap: 0.15em;
		margin-left: -0.25em;
		padding: 2px 0 0.25em;
		overflow-x: auto;
		outline-offset: -2px;
		scrollbar-width: thin;
	}
	[role='option'] {
		padding: 0.2em 0.25em 0.25em;
		border-radius: 0.55em;
		cursor: pointer;
	}
	[aria-selected='true'] {
		background: var(--grid);
	}
	.pair {
		display: flex;
		align-items: end;
		justify-content: center;
		height: 2.3em;
		margin-bottom: 0.25em;
		line-height: 1;
	}
	b {
		color: var(--ink);
	}
	i {
		flex: none;
		width: 0.7em;
		min-height: 1px;
		forced-color-adjust: none;
	}
	.key i {
		height: 0.7em;
	}
	.h {
		background: var(--ink);
	}
	.left {
		background: var(--faint);
	}
	.pair .h {
		margin-left: 0.25em;
	}
	.pair .left {
		margin-right: 0.25em;
	}
	/* An overestimate. */
	.over {
		--ink: var(--danger);
	}
</style>
