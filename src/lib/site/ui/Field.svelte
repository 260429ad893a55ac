<!-- A labelled setting: a choice among `options`, a line of text, or with `rows` a text that files can be dropped on. -->
<script lang="ts">
	import { MAX_LIST_TEXT } from '../../puzzle/read/list.ts';
	import { getSite } from '../context.ts';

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
	}
	let { label, value, onchange, usual = '', options, suggestions, rows, help }: Props = $props();
	const id = $props.id();
	const { setup } = $derived(getSite().text);
	const described = $derived(help && `${id}-help`);
	let unreadable = $state(false);
	let picker = $state<HTMLInputElement>();

	const oninput = ({ currentTarget }: { currentTarget: { value: string } }) =>
		onchange(currentTarget.value || undefined);

	async function open(file: File | undefined, event: Event) {
		if (!file) return;
		event.preventDefault();
		// One byte more than the limit is enough to be refused.
		const text = await file
			.slice(0, MAX_LIST_TEXT + 1)
			.text()
			.catch(() => null);
		unreadable = text === null;
		if (text !== null) onchange(text);
		if (picker) picker.value = '';
	}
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
		<textarea
			{id}
			{rows}
			value={value ?? ''}
			placeholder={String(usual)}
			spellcheck="false"
			autocapitalize="off"
			aria-describedby={described}
			{oninput}
			ondragover={(event) => event.preventDefault()}
			ondrop={(event) => open(event.dataTransfer?.files[0], event)}></textarea>
		<input
			type="file"
			hidden
			bind:this={picker}
			onchange={(event) => open(picker?.files?.[0], event)}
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
			aria-describedby={described}
			{oninput}
		/>
		{#if suggestions}
			<datalist id="{id}-list">
				{#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
			</datalist>
		{/if}
	{/if}
	{#if help || rows}
		<p class="help">
			<span id="{id}-help">{help}</span>
			{#if rows}<button type="button" class="link" onclick={() => picker?.click()}>
					{setup.openFile}
				</button>{/if}
		</p>
	{/if}
	{#if unreadable}<p class="error" role="alert">{setup.unreadableFile}</p>{/if}
</div>

<style>
	.field .link {
		min-height: 24px;
	}
</style>
