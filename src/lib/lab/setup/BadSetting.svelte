<!-- A setting that cannot be used: nothing runs until it is mended or given up. -->
<script lang="ts">
	import { fromPairs, MISSPELT, type Written } from '../../settings/query.ts';
	import { kebabCase, type SettingName } from '../../settings/schema.ts';
	import { problemIn, type Problem } from '../../text/index.ts';
	import { getLab } from '../state/context.ts';

	let { problem }: { problem: Problem } = $props();
	const lab = getLab();
	const text = $derived(lab.text.lab);
	const setting = $derived(
		('setting' in problem && problem.panel === undefined
			? problem.setting
			: 'panels') as SettingName
	);
	let value = $derived(lab.settings[setting] ?? '');

	/** Moves a misspelt setting's value to the name that was meant, or drops it. */
	function respell(written: string, meant?: string) {
		const given: Written = lab.settings;
		const kept = meant ? fromPairs([[meant, given[MISSPELT + written] ?? '']]) : {};
		lab.edit({ [MISSPELT + written]: undefined, ...kept });
	}

	function mend(event: SubmitEvent) {
		event.preventDefault();
		lab.edit({ [setting]: value });
	}
</script>

<form class="stack card" onsubmit={mend}>
	<p class="error" role="alert">{problemIn(lab.text, problem)}</p>
	{#if problem.code === 'misspelt-setting'}
		<div class="row">
			<button
				type="button"
				class="primary"
				onclick={() => respell(problem.setting, problem.likely)}
			>
				{text.useLikely(problem.likely)}
			</button>
			<button type="button" onclick={() => respell(problem.setting)}>{text.leaveOut}</button>
		</div>
	{:else}
		<label class="stack">
			<span class="help">{text.fixValue(kebabCase(setting))}</span>
			{#if setting === 'start' || setting === 'goal'}
				<textarea rows="4" spellcheck="false" bind:value></textarea>
			{:else}
				<input type="text" spellcheck="false" autocapitalize="off" bind:value />
			{/if}
		</label>
		<div class="row">
			<button class="primary">{text.fix}</button>
			<button type="button" onclick={() => lab.edit({ [setting]: undefined })}>
				{text.useDefault}
			</button>
		</div>{/if}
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
