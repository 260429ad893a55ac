<!-- Why a search stopped short, and what can be done about it. It stands under the tree. -->
<script lang="ts">
	import X from '@lucide/svelte/icons/x';
	import { factsOf, isComplete } from '../../search/algorithms/index.ts';
	import type { LabPlan } from '../../settings/page.ts';
	import { PANEL_PARTS } from '../../text/panel-parts.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';
	import { endingAt } from '../state/verdict.ts';
	import IconButton from '../ui/IconButton.svelte';
	import Lazy from '../ui/Lazy.svelte';
	import Remedies from './Remedies.svelte';

	let { plan, index, run }: { plan: LabPlan; index: number; run: Run } = $props();
	const lab = getLab();
	const frame = getFrame();
	const text = $derived(PANEL_PARTS[lab.language]);
	const ending = $derived(endingAt(run, frame.wholeStep(run)));
	const limit = $derived(typeof ending === 'object' ? ending?.limit : undefined);
	const failure = $derived(typeof ending === 'string' ? run.failure : null);
	const unsolvable = $derived(run.result?.status === 'unsolvable');

	const cause = $derived.by(() => {
		const { task } = run;
		if (failure) return typeof failure === 'string' ? lab.text.failures[failure] : failure;
		if (unsolvable) return text.unsolvable;
		if (limit === 'depth' && isComplete(task)) return text.limit.depth();
		if (limit === 'depth')
			return text.limit[factsOf(task.algorithm).group === 'local' ? 'untried' : 'missed'](
				task.depthLimit
			);
		return limit && text.limit[limit](limit === 'time' ? task.maxSeconds : task.maxNodes);
	});

	const message = $derived.by(() => {
		const { trace, lastStep } = run;
		if (!run.truncated || lab.timeline.step < lastStep || typeof cause === 'object') return cause;
		const drawing = text.truncated(trace.nodeCount, lastStep, trace.iterationAt(lastStep));
		if (cause) return `${cause} ${drawing}`;
		if (run.failure) return drawing;
		return `${drawing} ${run.result ? text.wentOn(run.expanded) : text.goesOn}`;
	});

	let dismissed = $state.raw<{ run: Run; message: typeof message }>();
	const closable = $derived(!unsolvable && (!failure || failure === 'stopped'));

	function dismiss() {
		frame.focus();
		dismissed = { run, message };
	}

	function retry() {
		frame.focus();
		lab.searches.retry(run);
	}
</script>

{#if message && !(dismissed?.run === run && dismissed.message === message)}
	<div class={['notice row', { closable }]} role={failure ? 'alert' : 'status'} data-notice>
		{#if typeof message === 'string'}<p>{message}</p>{:else}<Lazy
				load={() => import('../ui/ProblemText.svelte')}
				props={{ problem: message }}
			/>{/if}
		{#if unsolvable}
			<button onclick={() => (lab.dialog = { name: 'unsolvable', panel: index })}>
				{lab.text.panel.why}
			</button>
		{:else if typeof failure === 'string'}
			<button onclick={retry}>{text.retry}</button>
		{:else if lab.editable && (failure || limit === 'depth')}
			<button onclick={() => (lab.dialog = { name: 'options', panel: index })}>
				{failure ? lab.text.options.title : text.changeLimit}
			</button>
		{/if}
		{#if failure === 'stopped' || failure === 'memory' || limit === 'nodes' || limit === 'time'}
			<Remedies {plan} {index} {run} />
		{/if}
		{#if closable}
			<span class="close">
				<IconButton icon={X} label={lab.text.lab.close} onclick={dismiss} />
			</span>
		{/if}
	</div>
{/if}

<style>
	.notice {
		position: relative;
		gap: 4px 6px;
		margin: 0 4px 4px;
		padding: 0.45em 0.7em;
		border: 1px solid transparent;
		border-radius: 0.65em;
		background: var(--notice);
		font-size: var(--small);
	}
	.close {
		--button: 24px;
		position: absolute;
		top: 2px;
		right: 2px;
	}
	.notice > :global(p) {
		flex: 1 1 220px;
		overflow-wrap: anywhere;
	}
	.closable > :global(p) {
		flex-basis: 100%;
		padding-right: 20px;
	}
	.notice :global(> button) {
		min-height: 28px;
		text-align: start;
	}
</style>
