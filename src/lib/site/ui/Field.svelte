<!-- A labelled setting: a choice among `options`, a line of text, or with `rows` a text that files can be dropped on. -->
<script lang="ts">
	import TextBox from './TextBox.svelte';

	interface Props {
		label: string;
		value: string | undefined;
		onchange: (value: string | undefined) => void;
		/** What holds while the value is undefined. */
		usual?: string | number;
		options?: Record<string, string>;
		suggestions?: readonly string[];
		rows?: number;
		help?: string;
		invalid?: boolean;
	}
	let {
		label,
		value,
		onchange,
		usual = '',
		options,
		suggestions,
		rows,
		help,
		invalid
	}: Props = $props();
	const id = $props.id();
	const described = $derived(help && `${id}-help`);

	const oninput = ({ currentTarget }: { currentTarget: { value: string } }) =>
		onchange(currentTarget.value || undefined);
</script>

<div class="field">
	<label for={id}>{label}</label>
	{#if options}
		{const chosen = $derived(value ?? String(usual))}
		<select {id} value={chosen} aria-describedby={described} onchange={oninput}>
			{#each Object.entries( { ...options, [chosen]: options[chosen] ?? chosen } ) as [option, name] (option)}<option
					value={option}
				>
					{name}
				</option>{/each}
		</select>
	{:else if rows}
		<TextBox
			{id}
			{rows}
			value={value ?? ''}
			placeholder={String(usual)}
			aria-describedby={described}
			onchange={(text) => onchange(text || undefined)}
		/>
	{:else}
		<input
			{id}
			type="text"
			value={value ?? ''}
			placeholder={String(usual)}
			list={suggestions && `${id}-list`}
			spellcheck="false"
			autocapitalize="off"
			autocomplete="off"
			aria-invalid={invalid}
			aria-describedby={described}
			{oninput}
		/>
		{#if suggestions}
			<datalist id="{id}-list">
				{#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
			</datalist>
		{/if}
	{/if}
	{#if help}<p class="help" id="{id}-help">{help}</p>{/if}
</div>

<style>
	input[aria-invalid='true'] {
		border-color: var(--danger);
	}
</style>
