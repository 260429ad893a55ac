<!-- Why a page's settings cannot be used, or its work failed. -->
<script lang="ts">
	import { describeFailure } from '../../lab/state/failure-words.ts';
	import type { Failure } from '../../lab/state/failure.ts';
	import { MISSPELT, type Written } from '../../settings/query.ts';
	import { getSite } from '../context.ts';

	let {
		failure,
		onchange
	}: { failure: Failure | null | undefined; onchange: (patch: Written) => void } = $props();
	const { text } = $derived(getSite());
</script>

{#if failure}
	<p class="error" role="alert">
		{describeFailure(failure, text)}
		{#if typeof failure !== 'string' && failure.code === 'misspelt-setting'}
			<button
				type="button"
				class="link"
				onclick={() => onchange({ [MISSPELT + failure.setting]: undefined })}
			>
				{text.lab.leaveOut}
			</button>
		{/if}
	</p>
{/if}
