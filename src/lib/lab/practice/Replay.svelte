<!-- Steps through the answers of a finished exercise. `shown` is how many are taken in. -->
<script lang="ts">
	import Left from '@lucide/svelte/icons/chevron-left';
	import Right from '@lucide/svelte/icons/chevron-right';
	import type { Answer } from '../../settings/answers.ts';
	import { getLab } from '../state/context.ts';
	import IconButton from '../ui/IconButton.svelte';
	import { answerText, practiceWords } from './words.ts';

	let {
		answers,
		shown = $bindable(),
		onend
	}: { answers: Answer[]; shown: number; onend: () => void } = $props();
	const lab = getLab();
	const words = $derived(practiceWords(lab));
</script>

<div class="row" data-replay {@attach (row) => row.querySelectorAll('button')[1].focus()}>
	<IconButton
		icon={Left}
		label={words.previousAnswer}
		onclick={() => (shown = Math.max(shown - 1, 0))}
	/>
	<IconButton
		icon={Right}
		label={words.nextAnswer}
		onclick={() => (shown + 1 < answers.length ? shown++ : onend())}
	/>
	<p role="status">{words.answerOf(shown + 1, answers.length, answerText(answers[shown], lab))}</p>
	<button class="link" onclick={onend}>{lab.text.lab.close}</button>
</div>

<style>
	div {
		flex-wrap: nowrap;
		padding-bottom: 8px;
		border-bottom: 1px solid var(--line);
	}
	p {
		flex: 1;
		font-weight: 600;
	}
</style>
