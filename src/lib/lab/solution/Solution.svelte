<!-- A solution under the trees: its boards in a strip, and the chosen one marked in its tree. -->
<script lang="ts">
	import ChevronLeft from '@lucide/svelte/icons/chevron-left';
	import ChevronRight from '@lucide/svelte/icons/chevron-right';
	import Download from '@lucide/svelte/icons/download';
	import Pause from '@lucide/svelte/icons/pause';
	import Play from '@lucide/svelte/icons/play';
	import Type from '@lucide/svelte/icons/type';
	import X from '@lucide/svelte/icons/x';
	import { untrack } from 'svelte';
	import { NO_NODE } from '../../search/recorder.ts';
	import { pathTo } from '../../trace/relatives.ts';
	import { FORWARD } from '../../trace/trace.ts';
	import { finish } from '../../puzzle/job.ts';
	import { handleKey } from '../keys.ts';
	import { getLab } from '../state/context.ts';
	import { describeFailure } from '../state/failure-words.ts';
	import { failureOf } from '../state/failure.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';
	import Menu from '../ui/Menu.svelte';
	import Letters from './Letters.svelte';
	import { loadSolution } from './load.ts';
	import Strip from './Strip.svelte';
	import { SOLUTION_WORDS } from './words.ts';

	const MOVE_MS = 550;

	let { run: given }: { run: Run } = $props();
	const run = untrack(() => given);
	const lab = getLab();
	const frame = getFrame();
	const words = $derived(SOLUTION_WORDS.in(lab.language));
	const index = $derived(lab.runs.indexOf(run));
	const length = run.result?.length ?? 0;
	const loading = loadSolution(run);
	const nodes = nodesOf(run);
	let box = $state<HTMLElement>();
	let made = $state(0);
	let playing = $state(false);

	/** The node of each board, or none past the drawing limit. A search from both ends has two halves. */
	function nodesOf({ trace }: Run): number[] {
		const halves = [trace.goal, trace.met].filter((node) => node !== NO_NODE);
		const [out = [], back = []] = halves
			.sort((node) => (trace.nodes.side[node] === FORWARD ? -1 : 1))
			.map((node) => [...finish(pathTo(trace, node))]);
		return out.concat(back.reverse().slice(1));
	}

	$effect(() => {
		const node = nodes.at(made);
		if (node === undefined) return;
		lab.map.mark = { run, node };
		return () => (lab.map.mark = null);
	});
	$effect(() =>
		lab.map.onpick((picked) => {
			if (picked.run === run && nodes.includes(picked.node)) seek(nodes.indexOf(picked.node));
		})
	);
	$effect(() => {
		if (!playing) return;
		const clock = setInterval(() => (playing = ++made < length), MOVE_MS);
		return () => clearInterval(clock);
	});
	// A clicker walks the solution while it is open.
	$effect(() =>
		frame.drive({
			next: () => made < length && seek(made + 1),
			previous: () => made > 0 && seek(made - 1)
		})
	);
	// Before its search has ended on screen, there is no solution to show.
	$effect(() => {
		if (!run.resultAt(lab.timeline.step)) untrack(close);
	});

	function seek(move: number) {
		playing = false;
		made = Math.min(Math.max(move, 0), length);
		return true;
	}

	function toggle() {
		if (made === length) made = 0;
		playing = !playing;
	}

	function close() {
		const opener = `[data-panel="${index}"] [data-opens-solution]`;
		if (box?.matches(':focus-within'))
			(frame.root?.querySelector<HTMLElement>(opener) ?? frame.root)?.focus();
		frame.solution = null;
	}
</script>

{#if words}
	<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Esc from any of its controls) -->
	<div
		class="solution"
		role="group"
		aria-label={words.title(lab.names[index], length)}
		data-solution
		bind:this={box}
		onkeydown={(event) => handleKey(event, { Escape: close })}
	>
		<div class="head">
			<b>{words.title(lab.names[index], length)}</b>
			<IconButton icon={ChevronLeft} label={words.previous} onclick={() => seek(made - 1)} />
			<IconButton
				icon={playing ? Pause : Play}
				label={playing ? words.pause : words.play}
				onclick={toggle}
			/>
			<IconButton icon={ChevronRight} label={words.next} onclick={() => seek(made + 1)} />
			<span class="rest">
				<Menu icon={Type} label={words.moves}>
					<Letters moves={run.result?.moves ?? ''} {made} {words} />
				</Menu>
				{#if !lab.guest}
					<IconButton
						icon={Download}
						label={words.export}
						onclick={() => (lab.dialog = { name: 'share', solution: index })}
					/>
				{/if}
				<IconButton icon={X} label={words.close} onclick={close} />
			</span>
		</div>
		{#await loading then solution}
			<Strip {run} {solution} {nodes} {made} {playing} {words} {seek} />
			<div class="end" {@attach frame.reveal}></div>
		{:catch error}
			<p class="error" role="alert">{describeFailure(failureOf(error), lab.text)}</p>
		{/await}
	</div>
{/if}

<style>
	.solution {
		--button: 2.15em;
		position: relative;
		flex: none;
		padding: 0 0.3em 0 0.75em;
		border: 1px solid transparent;
		border-radius: 0.8em;
		background: var(--surface);
	}
	.head {
		display: flex;
		align-items: center;
	}
	b {
		margin-right: 0.4em;
		overflow: hidden;
		font-weight: 650;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.rest {
		display: flex;
		margin-left: auto;
	}
	.end {
		scroll-margin-bottom: 3.2em;
	}
</style>
