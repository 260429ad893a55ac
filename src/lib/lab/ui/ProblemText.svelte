<script lang="ts">
	import type { Problem } from '../../text/index.ts';
	import { problemIn } from '../../text/problem-words.ts';
	import { getText } from '../state/context.ts';

	let { problem }: { problem: Problem } = $props();
	const text = getText();
</script>

<p>{problemIn(text(), problem)}</p>
