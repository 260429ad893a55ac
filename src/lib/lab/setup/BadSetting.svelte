<!-- A setting that cannot be used: nothing runs until it is mended or given up. -->
<script lang="ts">
	import { readLab, writeLab } from '../../settings/lab.ts';
	import { culpritOf, FITS_ANY_BOARD, respelt } from '../../settings/mend.ts';
	import type { SettingProblem } from '../../settings/problems.ts';
	import type { Written } from '../../settings/query.ts';
	import { kebabCase } from '../../settings/schema.ts';
	import { problemIn } from '../../text/problem-words.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';

	let { problem }: { problem: SettingProblem } = $props();
	const lab = getLab();
	const frame = getFrame();
	const text = $derived(lab.text.lab);
	const written = $derived(writeLab(lab.settings));
	const culprit = $derived(culpritOf(written, problem));
	let typed = $derived(culprit.text);

	function use(mended: Written) {
		lab.replace(readLab(mended));
		frame.focus();
	}

	function onsubmit(event: SubmitEvent) {
		event.preventDefault();
		use(culprit.replaced(typed));
	}
</script>

{#snippet remedy(label: string, mended: () => Written, primary = false)}
	<button type="button" class={{ primary }} onclick={() => use(mended())}>{label}</button>
{/snippet}

<form class="stack card" {onsubmit}>
	<p class="error" role="alert">{problemIn(lab.text, problem)}</p>
	{#if problem.code === 'misspelt-setting'}
		<div class="row">
			{@render remedy(
				text.useLikely(problem.likely),
				() => respelt(written, problem.setting),
				true
			)}
			{@render remedy(text.leaveOut, () => culprit.replaced())}
		</div>
	{:else if problem.code === 'unknown-setting'}
		<div class="row">{@render remedy(text.leaveOut, () => culprit.replaced(), true)}</div>
	{:else if problem.code === 'board-too-large' || problem.code === 'needs-centre-blank'}
		<div class="row">
			{#each FITS_ANY_BOARD as name, index (name)}
				{@render remedy(
					text.useInstead(lab.text.names.heuristic[name]),
					() => culprit.replaced(name),
					index === 0
				)}
			{/each}
		</div>
	{:else}
		<label class="stack">
			<span class="help">{text.fixValue(kebabCase(problem.setting))}</span>
			{#if problem.setting === 'start' || problem.setting === 'goal'}
				<textarea rows="4" spellcheck="false" bind:value={typed}></textarea>
			{:else}
				<input type="text" spellcheck="false" autocapitalize="off" bind:value={typed} />
			{/if}
		</label>
		<div class="row">
			<button class="primary">{text.fix}</button>
			{@render remedy(text.useDefault, () => culprit.replaced())}
		</div>
	{/if}
</form>

<style>
	form {
		width: min(100%, 620px);
		margin: clamp(8px, 5%, 72px) auto;
		padding: 20px;
	}
	.error {
		font-size: 16px;
	}
	label.stack {
		gap: 2px;
	}
	input,
	textarea {
		font-family: var(--mono);
	}
</style>
