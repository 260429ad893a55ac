<!-- A finished exercise: its score, its mistakes, and how to hand it in. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { Exercise } from '../../study/exercise.ts';
	import { getLab } from '../state/context.ts';
	import CopyButton from '../ui/CopyButton.svelte';
	import NodeCard from './NodeCard.svelte';
	import { answerText, practiceWords, remarkOn } from './words.ts';

	let { exercise, query, children }: { exercise: Exercise; query: string; children: Snippet } =
		$props();
	const lab = getLab();
	const words = $derived(practiceWords(lab));
	const { trace, score, mistakes, step } = $derived(exercise);
</script>

<h2 data-score>{words.score(score.right, score.asked)}</h2>
<p>
	{exercise.outcome === 'solved'
		? words.solved(trace.nodes.depth[trace.goal], step)
		: words.stopped(step)}
</p>
<div class="row">
	{#if lab.host.site}<CopyButton primary label={words.handIn} value={lab.host.site + query} />{/if}
	{@render children()}
</div>
<p class="help">{words.onlyPractice}</p>
{#if mistakes.length > 0}
	<h3>{words.mistakes(mistakes.length)}</h3>
	<ol class="stack" data-mistakes>
		{#each mistakes as { step, answer, feedback }, index (index)}
			<li>
				<NodeCard {exercise} node={'node' in feedback ? feedback.node : feedback.next} size={54} />
				<p>
					<b>
						{'node' in feedback
							? words.gaveValues(lab.text.names.node(feedback.node), answerText(answer, lab))
							: words.gavePick(
									step + 1,
									answerText(answer, lab),
									lab.text.names.node(feedback.next)
								)}
					</b>
					{remarkOn(feedback, trace, lab)}
				</p>
			</li>
		{/each}
	</ol>
{/if}

<style>
	h2 {
		font-size: 17px;
	}
	h3 {
		padding-top: 10px;
		border-top: 1px solid var(--line);
		font-size: 14px;
	}
	li {
		display: grid;
		grid-template-columns: 76px 1fr;
		align-items: start;
		gap: 8px;
	}
	b {
		display: block;
	}
</style>
