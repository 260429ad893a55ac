<!-- A select that reads as text. It lies unseen over its label, and so is as wide as the choice. -->
<script lang="ts">
	import { flushSync } from 'svelte';

	type Options = Record<string, string>;
	interface Props {
		label: string;
		value: string;
		/** The choice as it reads while the list is closed. */
		shown?: string;
		groups?: { label: string; options: Options }[];
		options?: Options;
		/** The options that cannot be chosen. */
		disabled?: string[];
		inactive?: boolean;
		onpick: (value: string, reopen: () => void) => void;
	}
	let {
		label,
		value,
		shown,
		groups = [],
		options = {},
		disabled = [],
		inactive,
		onpick
	}: Props = $props();

	function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
		const picked = select.value;
		// The value prop has the last word: some options only open a dialog.
		select.value = value;
		onpick(picked, () => {
			flushSync();
			try {
				select.showPicker();
			} catch {
				// Safari and iframes do not allow it, and take a second click.
			}
		});
	}

	/** Up and down choose. Left and right would too, when they were meant for the timeline. */
	function onkeydown(event: KeyboardEvent) {
		if (!event.altKey && (event.key === 'ArrowLeft' || event.key === 'ArrowRight'))
			event.preventDefault();
	}
</script>

{#snippet list(options: Options)}
	{#each Object.entries(options) as [option, name] (option)}
		<option value={option} disabled={disabled.includes(option)}>{name}</option>
	{/each}
{/snippet}

<span class="picker">
	<span aria-hidden="true">{shown ?? options[value]}</span>
	<select {value} aria-label={label} disabled={inactive} data-picker {onchange} {onkeydown}>
		{#each groups as { label, options } (label)}
			<optgroup {label}>{@render list(options)}</optgroup>
		{/each}
		{@render list(options)}
	</select>
</span>

<style>
	.picker {
		position: relative;
		display: flex;
		align-items: center;
		gap: 5px;
		min-width: 34px;
		min-height: 24px;
		padding: 0 5px;
		border-radius: 6px;
	}
	.picker span {
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.picker::after {
		content: '';
		flex: none;
		width: 4px;
		height: 4px;
		border: solid var(--muted);
		border-width: 0 1.5px 1.5px 0;
		transform: translateY(-1px) rotate(45deg);
	}
	.picker:hover {
		background: var(--tile);
	}
	.picker:has(:focus-visible) {
		outline: 2px solid var(--accent);
	}
	.picker select {
		position: absolute;
		inset: 0;
		width: 100%;
		min-height: 0;
		padding: 0;
		color: var(--ink);
		opacity: 0;
		cursor: pointer;
	}
</style>
