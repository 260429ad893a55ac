<script lang="ts">
	import Check from '@lucide/svelte/icons/check';
	import Copy from '@lucide/svelte/icons/copy';
	import { getText } from '../state/context.ts';

	let {
		label,
		value,
		primary = false
	}: { label: string; value: string; primary?: boolean } = $props();
	const words = getText();
	let outcome = $state.raw<{ value: string; copied: boolean }>();
	const copied = $derived(outcome?.value === value ? outcome.copied : undefined);

	async function copy() {
		try {
			await navigator.clipboard.writeText(value);
			outcome = { value, copied: true };
		} catch {
			outcome = { value, copied: false };
		}
	}
</script>

<button type="button" class={{ primary }} onclick={copy}>
	{#if copied}<Check size={15} />{:else}<Copy size={15} />{/if}{label}
</button>
<span class={copied === false ? 'error' : 'unseen'} role="status">
	{#if copied !== undefined}{copied ? words().lab.copied : words().lab.notCopied}{/if}
</span>
