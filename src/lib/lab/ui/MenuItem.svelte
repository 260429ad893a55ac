<!-- One entry of a menu: an action, a switch or a link. -->
<script lang="ts">
	import Check from '@lucide/svelte/icons/check';
	import type { Component } from 'svelte';
	import { getCloseMenu } from './Menu.svelte';

	interface Props {
		label: string;
		icon?: Component<{ size: number }>;
		/** The key that does the same. */
		keys?: string;
		checked?: boolean;
		disabled?: boolean;
		/** Opens in a new tab. */
		href?: string;
		onclick?: () => unknown;
	}
	let { label, icon: Icon, keys, checked, disabled, href, onclick }: Props = $props();
	const close = getCloseMenu();

	function choose() {
		// First, so that a dialog which it opens gives the focus back to the menu's button.
		close();
		onclick?.();
	}
</script>

{#snippet content()}
	<span class="icon">
		{#if checked}<Check size={16} />{:else if Icon}<Icon size={16} />{/if}
	</span>
	{label}
	{#if keys}<kbd aria-hidden="true">{keys}</kbd>{/if}
{/snippet}

{#if href}
	<a class="item" {href} target="_blank" rel="noopener" onclick={choose}>{@render content()}</a>
{:else}
	<button class="item" aria-pressed={checked} aria-keyshortcuts={keys} {disabled} onclick={choose}>
		{@render content()}
	</button>
{/if}

<style>
	.item {
		display: flex;
		align-items: center;
		justify-content: start;
		gap: 0.7em;
		width: 100%;
		min-height: 2.4em;
		padding: 0 0.7em;
		border: 0;
		border-radius: 7px;
		outline-offset: -2px;
		background: none;
		color: inherit;
		text-align: start;
		text-decoration: none;
	}
	.item:hover:not(:disabled) {
		background: var(--tile);
	}
	.icon {
		display: flex;
		flex: none;
		width: 16px;
		color: var(--muted);
	}
	kbd {
		margin-left: auto;
		padding-left: 1em;
		color: var(--muted);
		font: inherit;
		font-size: var(--small);
	}
	@media (hover: none) {
		kbd {
			display: none;
		}
	}
</style>
