<script lang="ts">
	import { untrack } from 'svelte';
	import Guest from '../../lab/Guest.svelte';
	import { finish } from '../../puzzle/job.ts';
	import { Lab } from '../../lab/state/lab.svelte.ts';
	import { labFromQuery } from '../../settings/lab.ts';
	import { pathTo } from '../../trace/relatives.ts';
	import { EXPANDED } from '../../trace/trace.ts';
	import { getSite } from '../context.ts';
	import { LESSON_LABS, type LessonLab } from './labs.ts';

	let { name }: { name: LessonLab } = $props();
	const site = getSite();
	const words = $derived(site.words.learn);
	const lab = $derived(
		new Lab({ guest: true, around: () => site.view }, labFromQuery(LESSON_LABS[name]))
	);

	$effect(() => {
		if (name !== 'astar') return;
		lab.inspection.sections.lists = true;
		// On a phone the explanations would scroll the page to themselves.
		if (lab.width > 0 && !lab.narrow) lab.inspection.open = true;
	});

	/** The proof's node n: the first on the solution's path that is not yet expanded. */
	const witness = $derived.by(() => {
		const run = name === 'proof' ? lab.runs[0] : undefined;
		if (!run?.result?.length) return null;
		const { trace } = run;
		const step = lab.drawnStep(run);
		const node =
			finish(pathTo(trace, trace.goal)).find((node) => trace.statusAt(node, step) !== EXPANDED) ??
			trace.goal;
		const caption =
			step === run.lastStep
				? words.witnessDone(run.result.length)
				: words.witness(trace.f(node), run.result.length);
		return { run, node, caption };
	});
	$effect(() => {
		if (witness) untrack(() => lab.inspection.select(witness.run, witness.node, 'ring'));
	});
</script>

<figure data-lesson-lab={name}>
	<div class={['frame', name]}>
		<Guest {lab} />
	</div>
	<figcaption>
		{#if witness}<b data-witness>{witness.caption}</b>{/if}
		<a href={site.labLink(lab.link)}>{site.words.openInLab}</a>
	</figcaption>
</figure>

<style>
	figure {
		margin: 18px 0;
	}
	/* Fixed, so that the text does not move as labs start. */
	.frame {
		height: 640px;
		overflow: hidden;
		border: 1px solid var(--faint);
		border-radius: 14px;
	}
	.astar {
		height: 820px;
	}
	.swapped {
		height: 400px;
	}
	@media (width < 620px) {
		.frame {
			height: 740px;
		}
		.blind,
		.fifteen {
			height: 1040px;
		}
	}
	figcaption {
		display: flex;
		flex-wrap: wrap;
		gap: 2px 16px;
		margin-top: 6px;
	}
	b {
		color: var(--accent);
		font-size: 15px;
		font-weight: 600;
	}
	a {
		margin-left: auto;
		font-size: 13px;
		line-height: 24px;
	}
</style>
