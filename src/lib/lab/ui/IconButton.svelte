<script lang="ts">
	import type { Component } from 'svelte';
	import type { HTMLButtonAttributes } from 'svelte/elements';

	type Props = HTMLButtonAttributes & { icon: Component<{ size: number }>; label: string };
	let { icon: Icon, label, ...attributes }: Props = $props();
</script>

<button type="button" title={label} aria-label={label} {...attributes}><Icon size={16} /></button>

<style>
	button {
		flex: none;
		width: var(--button, 32px);
		min-height: var(--button, 32px);
		padding: 0;
		border-color: transparent;
		color: var(--muted);
	}
	button :global(svg) {
		width: calc(var(--text) * 8 / 7);
		height: auto;
	}
	button:not(:hover, [aria-pressed='true'], [aria-expanded='true']) {
		background: none;
	}
	button:hover,
	button[aria-pressed='true'] {
		color: var(--ink);
	}
</style>
