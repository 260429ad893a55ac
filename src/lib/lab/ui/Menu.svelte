<!-- A button that unfolds a card. Safari 16.4 has no popover. -->
<script module lang="ts">
	import { createContext } from 'svelte';

	export const [getCloseMenu, setCloseMenu] = createContext<() => void>();
</script>

<script lang="ts">
	import type { Component, Snippet } from 'svelte';
	import { handleKey } from '../keys.ts';
	import IconButton from './IconButton.svelte';

	interface Props {
		icon: Component<{ size: number }>;
		label: string;
		disabled?: boolean;
		children: Snippet<[close: () => void]>;
	}
	let { icon, label, disabled, children }: Props = $props();

	const MARGIN = 10;

	let menu: HTMLElement;
	let room = $state.raw<{ upwards: boolean; height: number; width: number } | null>(null);

	/** Towards the larger part of what can be seen of the lab or the page. */
	function open() {
		const button = menu.getBoundingClientRect();
		const bounds = (menu.closest('.slidestar') ?? menu).getBoundingClientRect();
		const above = button.top - Math.max(bounds.top, 0);
		const below = Math.min(bounds.bottom, innerHeight) - button.bottom;
		// A slide show may have scaled everything.
		const scale = button.width / menu.offsetWidth;
		room = {
			upwards: above > below,
			height: Math.max(above, below) / scale - MARGIN,
			width: (button.right - bounds.left) / scale - MARGIN
		};
		// Safari does not focus a clicked button, and Esc must reach the menu.
		focusButton();
	}

	const focusButton = () => menu.querySelector('button')?.focus();

	function close() {
		room = null;
		focusButton();
	}
	setCloseMenu(close);

	function closeIfOutside(event: Event) {
		if (room && !event.composedPath().includes(menu)) room = null;
	}

	function onkeydown(event: KeyboardEvent) {
		if (!room) return;
		const controls = [...menu.querySelectorAll<HTMLElement>('a, button:enabled, select, input')];
		const place = controls.indexOf(event.target as HTMLElement);
		const focusBy = (way: number) => () => controls.at((place + way) % controls.length)?.focus();
		const hasArrows = controls[place]?.matches('select, input');
		handleKey(event, {
			Escape: close,
			...(!hasArrows && { ArrowDown: focusBy(1), ArrowUp: focusBy(-1) })
		});
	}

	function onfocusout({ relatedTarget: next }: FocusEvent) {
		// A click on the card's plain text gives the focus to whatever is around the menu.
		if (next instanceof Node && !menu.contains(next) && !next.contains(menu)) room = null;
	}
</script>

<svelte:document onpointerdowncapture={closeIfOutside} />

<div class="menu" role="presentation" bind:this={menu} {onkeydown} {onfocusout}>
	<IconButton {icon} {label} {disabled} expanded={room !== null} onclick={room ? close : open} />
	{#if room}
		<div
			class={['card', { upwards: room.upwards }]}
			role="group"
			aria-label={label}
			tabindex="-1"
			style:max-height="{room.height}px"
			style:max-width="min({room.width}px, 22em)"
			data-menu
		>
			{@render children(close)}
		</div>
	{/if}
</div>

<style>
	.menu {
		position: relative;
		display: flex;
		flex: none;
	}
	.card {
		--button: 2.3em;
		position: absolute;
		top: calc(100% + 4px);
		right: 0;
		z-index: 5;
		width: max-content;
		min-width: 15em;
		padding: 5px;
		overflow: hidden auto;
		outline: none;
		box-shadow: var(--shadow);
		color: var(--ink);
		font-size: var(--text);
		font-weight: 400;
		white-space: normal;
	}
	.upwards {
		top: auto;
		bottom: calc(100% + 4px);
	}
	.card :global(hr) {
		margin: 4px -5px;
		border: 0;
		border-top: 1px solid var(--line);
	}
</style>
