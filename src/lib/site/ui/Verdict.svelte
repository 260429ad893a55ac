<!-- A yes or no, with a sign that does not depend on colour. -->
<script lang="ts">
	import Check from '@lucide/svelte/icons/circle-check';
	import Info from '@lucide/svelte/icons/info';
	import X from '@lucide/svelte/icons/circle-x';
	import type { Snippet } from 'svelte';

	let {
		good,
		heading = false,
		children
	}: { good: boolean | null; heading?: boolean; children: Snippet } = $props();
	const Icon = $derived(good === null ? Info : good ? Check : X);
</script>

<svelte:element this={heading ? 'h2' : 'p'} class="verdict" data-good={good}>
	<Icon size={19} /><span>{@render children()}</span>
</svelte:element>

<style>
	.verdict {
		display: flex;
		gap: 7px;
		overflow-wrap: anywhere;
	}
	.verdict :global(svg) {
		height: 1lh;
		color: var(--muted);
	}
	[data-good='true'] :global(svg) {
		color: var(--solution);
	}
	[data-good='false'] :global(svg) {
		color: var(--danger);
	}
</style>
