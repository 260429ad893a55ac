<!-- A text that can be typed, pasted, dropped or opened. Of a long one only the top is laid out, as all of it would stall the page. -->
<script lang="ts">
	import type { HTMLTextareaAttributes } from 'svelte/elements';
	import { openFile, takesText } from '../../lab/ui/takes-text.ts';
	import { MAX_LIST_TEXT } from '../../puzzle/read/limits.ts';
	import type { BoardProblem } from '../../puzzle/read/problems.ts';
	import { formWords } from '../../text/forms.ts';
	import { problemIn } from '../../text/problem-words.ts';
	import { getSite } from '../context.ts';
	import { uiWords } from './words.ts';

	const [MOST_LINES, MOST_CHARACTERS, PREVIEW] = [1500, 40_000, 2000];

	interface Props extends Omit<HTMLTextareaAttributes, 'value' | 'onchange'> {
		value: string;
		onchange: (value: string) => void;
	}
	let { value, onchange, ...attributes }: Props = $props();
	const site = getSite();
	const words = $derived(uiWords(site).textBox);
	let problem = $state.raw<BoardProblem | null>(null);
	let showAll = $state(false);
	let picker: HTMLInputElement;
	let box: HTMLTextAreaElement;

	function linesIn(text: string) {
		let lines = 1;
		for (let at = 0; (at = text.indexOf('\n', at) + 1) > 0 && at < text.length;) lines++;
		return lines;
	}
	const isLong = (text: string) => text.length > MOST_CHARACTERS || linesIn(text) > MOST_LINES;
	const folded = $derived(!showAll && isLong(value));

	function change(text: string) {
		problem = text.length > MAX_LIST_TEXT ? { code: 'text-too-long', limit: MAX_LIST_TEXT } : null;
		if (!problem) onchange(text);
	}
	const handlers = {
		ontext: (text: string) => ((showAll = false), change(text)),
		onproblem: (cause: BoardProblem) => (problem = cause)
	};

	function onpaste(event: ClipboardEvent) {
		const pasted = event.clipboardData?.getData('text') ?? '';
		if (!pasted || event.defaultPrevented || !(folded || isLong(pasted))) return;
		event.preventDefault();
		const { value, selectionStart, selectionEnd } = box;
		handlers.ontext(
			folded ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)
		);
	}

	async function pick() {
		if (picker.files?.[0]) await openFile(picker.files[0], MAX_LIST_TEXT, handlers);
		picker.value = '';
	}
</script>

<textarea
	{...attributes}
	bind:this={box}
	value={folded ? `${value.slice(0, PREVIEW)}…` : value}
	readonly={folded}
	wrap="off"
	spellcheck="false"
	autocapitalize="off"
	oninput={() => (
		(showAll ||= isLong(box.value) && box.value.length - value.length < PREVIEW),
		change(box.value)
	)}
	{onpaste}
	{@attach takesText(MAX_LIST_TEXT, handlers)}></textarea>
<input type="file" hidden bind:this={picker} onchange={pick} />
<p class="help">
	{#if folded}
		<span>{words.folded(linesIn(value))}</span>
		<button type="button" class="link" onclick={() => ((showAll = true), box.focus())}>
			{words.edit}
		</button>
		<button type="button" class="link" onclick={() => (change(''), box.focus())}>
			{words.clear}
		</button>
	{/if}
	<button type="button" class="link" onclick={() => picker.click()}>
		{formWords(site.text).editor.openFile}
	</button>
</p>
{#if problem}<p class="error" role="alert">{problemIn(site.text, problem)}</p>{/if}

<style>
	.help {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0 10px;
	}
	.help .link {
		min-height: 24px;
	}
</style>
