<!-- A step taken in smaller steps. While this is on screen, Next, Previous and Play go by them. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { explainWords } from '../../../text/explain.ts';
	import { boardAt, captionOf } from '../../../text/lines.ts';
	import type { Phrase } from '../../../text/phrase.ts';
	import { link, Narrator, spoken } from '../../../text/story.ts';
	import { getLab } from '../../state/context.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import Linked from '../Linked.svelte';
	import Sentence from '../Sentence.svelte';
	import Held from '../step/Held.svelte';
	import Pseudocode from '../step/Pseudocode.svelte';
	import { storyOf } from '../story-of.ts';
	import WorkedBoard from '../working/WorkedBoard.svelte';
	import { hasChoice } from './choice.ts';
	import { LinePlayer } from './player.svelte.ts';

	const SECONDS_PER_LINE = 1.4;

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const { lines } = lab;
	const words = $derived(explainWords(lab.text).lines);
	const player = new LinePlayer(lab, () => run);
	const { facts, line, asking } = $derived(player);
	const story = storyOf(lab, () => run);

	const caption = $derived.by((): Phrase | null => {
		const told = story.current;
		if (asking) return [words.question];
		if (!facts || !told) return null;
		// The reason takes a moment in a large tree.
		if (told.step !== facts.step) return [];
		const narrator = new Narrator(told, run.trace, lab.text);
		const said = line ? captionOf(line, told, run, lab.text) : narrator.sentence();
		const { guess } = player;
		if (guess?.run !== run || guess.step !== told.step || player.number > 1) return said;
		const verdict =
			guess.node === told.node
				? words.right(link(guess.node))
				: words.wrong(narrator.withSum(guess.node));
		return [...verdict, `${lab.text.punctuation.stop} `, ...said];
	});

	$effect(() => {
		lines.stepper = player;
		return () => {
			if (lines.stepper === player) [lines.stepper, lines.playing] = [null, false];
		};
	});
	$effect(() => {
		if (caption?.length) lab.announcement = spoken(caption, run.trace, lab.text);
	});
	$effect(() => {
		if (!lines.playing) return;
		if (asking || !line) return untrack(() => void (lines.playing = false));
		const seconds = lab.speed === 'auto' ? SECONDS_PER_LINE : 1 / lab.speed;
		const timer = setTimeout(() => (lines.playing = player.next()), seconds * 1000);
		return () => clearTimeout(timer);
	});
</script>

<div data-area="said">
	{#if caption}
		<p class={{ asking }} data-step-sentence>
			{#if line && !asking && player.lines.length > 1}
				<span class="help">{words.place(player.number, player.lines.length)}</span>
			{/if}
			<Linked {run} phrase={caption} />
		</p>
	{:else}
		<Sentence {run} />
	{/if}
</div>
<div class="bench" data-area="held">
	{#if facts && line && !asking}
		{const { board, moved } = $derived(boardAt(line, facts, run))}
		<div class="board" style:width="{board.cols > 3 ? 8.4 : 7.4}em">
			<WorkedBoard
				{board}
				goal={run.task.goal}
				terms={line.terms}
				pointed={line.counting && line.terms.length - 1}
				moved={line.terms.length > 0 ? 0 : moved}
				label={lab.text.setup.spoken(board)}
			/>
		</div>
	{/if}
	<Held {run} shuffled={lines.asks && hasChoice(run.trace)} />
</div>
<div data-area="code"><Pseudocode task={run.task} lit={line && !asking ? [line.line] : []} /></div>

<style>
	.asking {
		font-weight: 650;
	}
	.help {
		float: right;
		margin-left: 1em;
	}
	.bench {
		display: flex;
		align-items: center;
		gap: 0.7em;
	}
	.board {
		flex: none;
	}
	.bench > :global(:last-child) {
		flex: 1;
	}
</style>
