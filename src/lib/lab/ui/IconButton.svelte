<script lang="ts">
	import type { Component } from 'svelte';

	interface Props {
		icon: Component<{ size: number }>;
		label: string;
		onclick: (event: MouseEvent) => unknown;
		disabled?: boolean;
		pressed?: boolean;
		expanded?: boolean;
	}
	let { icon: Icon, label, onclick, disabled, pressed, expanded }: Props = $props();
</script>

<button
	type="button"
	title={label}
	aria-label={label}
	aria-pressed={pressed}
	aria-expanded={expanded}
	{disabled}
	{onclick}
>
	<Icon size={16} />
</button>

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
