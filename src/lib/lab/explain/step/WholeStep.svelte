<script lang="ts">
	import { beatsOf } from '../../../trace/beats.ts';
	import { stepFacts } from '../../../trace/step-facts.ts';
	import { getLab } from '../../state/context.ts';
	import type { Run } from '../../state/run.svelte.ts';
	import Sentence from '../Sentence.svelte';
	import Held from './Held.svelte';
	import Pseudocode from './Pseudocode.svelte';

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const lit = $derived.by(() => {
		if (run.lastStep < 0 || (run.truncated && lab.timeline.step > run.lastStep)) return [];
		void run.result; // the goal is marked on the last step
		return beatsOf(run.trace, stepFacts(run.trace, lab.drawnStep(run))).map(({ line }) => line);
	});
</script>

<div data-area="said"><Sentence {run} /></div>
<div data-area="held"><Held {run} /></div>
<div data-area="code"><Pseudocode task={run.task} {lit} /></div>
