<!-- What a long search is doing. -->
<script lang="ts">
	import { PANEL_PARTS } from '../../text/panel-parts.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';

	let { run }: { run: Run } = $props();
	const lab = getLab();
	const frame = getFrame();
	const text = $derived(PANEL_PARTS[lab.language]);
	const { generated, ms } = $derived(run.progress);
	const bound = $derived(run.progress && (run.trace.iterations.at(-1)?.bound ?? null));

	function stop() {
		const stopped = run;
		frame.focus();
		stopped.stop();
		// Or the tree would go on growing, as the timeline caught up with the search.
		lab.timeline.seek(stopped.available);
	}
</script>

{#if run.preparing}
	<label class="help" data-preparing>
		{text.preparing(run.preparing)}<progress value={run.preparing}></progress>
	</label>
{:else}
	<div class="help" data-progress>
		{text.working(generated, (1000 * generated) / ms, bound)}
		<button onclick={stop}>{text.stop}</button>
	</div>
{/if}

<style>
	.help {
		display: flex;
		flex: 1;
		align-items: center;
		justify-content: space-between;
		gap: 0.6em;
		min-height: 24px;
		padding-right: 0.5em;
		line-height: 1.25;
	}
	progress {
		width: 25%;
	}
	button {
		flex: none;
		min-height: 24px;
		padding-block: 0;
		color: var(--ink);
	}
</style>
