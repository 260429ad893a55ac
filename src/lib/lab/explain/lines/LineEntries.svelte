<!-- The menu's entries for smaller steps. -->
<script lang="ts">
	import FastForward from '@lucide/svelte/icons/fast-forward';
	import { explainWords } from '../../../text/explain.ts';
	import { getLab } from '../../state/context.ts';
	import MenuItem from '../../ui/MenuItem.svelte';
	import { hasChoice } from './choice.ts';

	const lab = getLab();
	const { lines } = lab;
	const words = $derived(explainWords(lab.text).lines);
	const run = $derived(lab.inspection.focused);
</script>

<MenuItem label={words.lineByLine} keys="L" checked={lines.on} onclick={() => lines.switch('on')} />
{#if lines.on && run?.task.heuristic}
	<MenuItem
		label={words.byTile}
		checked={lines.byTile}
		onclick={() => ([lines.byTile, lines.line] = [!lines.byTile, 1])}
	/>
{/if}
<MenuItem
	label={words.asks}
	keys="Q"
	checked={lines.asks}
	disabled={!lines.asks && !(run && hasChoice(run.trace))}
	onclick={() => lines.switch('asks')}
/>
<MenuItem
	label={words.until.title}
	icon={FastForward}
	keys="U"
	onclick={() => lines.switch('until')}
/>
