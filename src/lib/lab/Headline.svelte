<!-- One sentence on the race so far. -->
<script lang="ts">
	import { getLab } from './state/context.ts';
	import { getFrame } from './state/frame.svelte.ts';
	import { endingAt, verdictOf } from './state/verdict.ts';

	const LONG = 80;

	const lab = getLab();
	const frame = getFrame();
	const verdict = $derived.by(() => {
		const standings = lab.runs.map((run, index) => ({
			name: lab.names[index],
			ending: endingAt(run, frame.wholeStep(run))
		}));
		return verdictOf(standings, lab.text);
	});
</script>

<p
	class={{ small: frame.small && !frame.presenting, long: verdict.length > LONG }}
	role="status"
	data-verdict
>
	{verdict}
</p>

<style>
	p {
		font-size: 1.25em;
		font-weight: 650;
		line-height: 1.2;
		letter-spacing: -0.01em;
	}
	.long {
		font-size: 1.05em;
	}
	/* Two lines are kept free, so that the trees do not jump when the sentence changes. */
	.small {
		display: flex;
		align-items: center;
		min-height: 32px;
		font-size: 1em;
		font-weight: 600;
		line-height: 16px;
		text-wrap: balance;
	}
</style>
