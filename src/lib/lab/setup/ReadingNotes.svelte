<!-- What was dropped from, or added to, a board that came in a link or an attribute. -->
<script lang="ts">
	import X from '@lucide/svelte/icons/x';
	import { word } from '../../puzzle/input-error.ts';
	import { notesIn } from '../../text/problem-words.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';

	const lab = getLab();
	const frame = getFrame();

	function dismiss() {
		lab.notes = [];
		frame.focus();
	}
</script>

<div role="status" data-reading-notes>
	<p>{lab.notes.map((note) => word(notesIn(lab.text), note)).join(' ')}</p>
	<IconButton icon={X} label={lab.text.lab.close} onclick={dismiss} />
</div>

<style>
	div {
		display: flex;
		align-items: center;
		justify-content: space-between;
		gap: 8px;
		padding-left: 10px;
		border-radius: 8px;
		background: var(--notice);
	}
</style>
