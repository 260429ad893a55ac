<!-- A setting that cannot be used: nothing runs until it is mended or given up. -->
<script lang="ts">
	import { kebabCase, type SettingName } from '../../settings/schema.ts';
	import type { Problem } from '../../text/index.ts';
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

	function mend(event: SubmitEvent) {
		event.preventDefault();
		lab.edit({ [setting]: value });
	}
</script>

<form class="stack" onsubmit={mend}>
	<p class="error" role="alert">{lab.text.problem(problem)}</p>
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
	</div>
</form>

<style>
	form {
		width: min(100%, 620px);
		margin: 8vh auto auto;
		padding: 20px;
		border: 1px solid var(--line);
		border-radius: 12px;
		background: var(--surface);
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
