<!-- A select that reads as text. It lies unseen over its label, and so is as wide as the choice. -->
<script lang="ts">
	interface Props {
		label: string;
		value: string;
		options: Record<string, string>;
		disabled?: string[];
		onpick: (value: string) => void;
	}
	let { label, value, options, disabled = [], onpick }: Props = $props();

	function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
		const picked = select.value;
		// The value prop has the last word: some options only open a dialog.
		select.value = value;
		onpick(picked);
	}
</script>

<span class="picker">
	<span aria-hidden="true">{options[value]}</span>
	<select {value} aria-label={label} {onchange}>
		{#each Object.entries(options) as [option, name] (option)}
			<option value={option} disabled={disabled.includes(option)}>{name}</option>
		{/each}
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
	select {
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
