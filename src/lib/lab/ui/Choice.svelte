<!-- A few exclusive options side by side. -->
<script lang="ts" generics="Value">
	interface Props {
		label: string;
		showLabel?: boolean;
		options: [value: Value, text: string][];
		value: Value;
	}
	let { label, showLabel = false, options, value = $bindable() }: Props = $props();
	const name = $props.id();
</script>

<div class="row" role="radiogroup" aria-label={label}>
	{#if showLabel}<span class="help" aria-hidden="true">{label}</span>{/if}
	<div class="options">
		{#each options as [option, text] (option)}
			<label>
				<input type="radio" {name} checked={value === option} onchange={() => (value = option)} />
				{text}
			</label>
		{/each}
	</div>
</div>

<style>
	.options {
		display: flex;
		flex-wrap: wrap;
		gap: 2px;
		padding: 2px;
		border-radius: 8px;
		background: var(--tile);
	}
	label {
		position: relative;
		padding: 4px 10px;
		border-radius: 6px;
		font-size: 13px;
	}
	input {
		position: absolute;
		inset: 0;
		width: 100%;
		height: 100%;
		margin: 0;
		border-radius: inherit;
		appearance: none;
		cursor: pointer;
	}
	label:has(:checked) {
		background: var(--surface);
		box-shadow: 0 0 0 1px var(--muted);
		font-weight: 600;
	}
</style>
