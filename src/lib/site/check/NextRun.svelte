<!-- Asks for one more run, on the board that would say most. -->
<script lang="ts">
	import BoardView from '../../lab/ui/BoardView.svelte';
	import CopyButton from '../../lab/ui/CopyButton.svelte';
	import { formatBoard, type Board } from '../../puzzle/board.ts';
	import { getSite } from '../context.ts';
	import Field from '../ui/Field.svelte';
	import { checkVoice } from './words.ts';

	interface Props {
		start: Board;
		run: number;
		/** There is a question to settle, and not only more to test. */
		settles: boolean;
		output: string;
		oninput: (output: string) => void;
		onadd: () => void;
	}
	let { start, run, settles, output, oninput, onadd }: Props = $props();
	const site = getSite();
	const words = $derived(checkVoice(site).words.next);
	const cells = $derived(start.cells.join(','));
</script>

<h3>{words.title(run)}</h3>
<p>{settles ? words.settle : words.probe}</p>
<form onsubmit={(event) => (event.preventDefault(), onadd())}>
	<div class="row">
		<BoardView board={start} size={84} label={formatBoard(start)} />
		<div class="stack">
			<code data-next>{cells}</code>
			<CopyButton label={words.copy} value={cells} />
		</div>
	</div>
	<div class="stack">
		<Field label={words.output} rows={2} value={output} onchange={(text = '') => oninput(text)} />
		<p><button disabled={output.trim() === ''}>{words.add}</button></p>
	</div>
</form>

<style>
	form {
		display: flex;
		flex-wrap: wrap;
		align-items: start;
		gap: 10px 24px;
	}
	form > .stack {
		flex: 1 1 280px;
	}
	.row > .stack {
		justify-items: start;
	}
	code {
		font-family: var(--mono);
		overflow-wrap: anywhere;
	}
</style>
