<script lang="ts">
	import X from '@lucide/svelte/icons/x';
	import type { Snippet } from 'svelte';
	import { getLab } from '../state/context.ts';
	import IconButton from './IconButton.svelte';

	interface Props {
		title: string;
		wide?: boolean;
		/** At the top of the window, where what comes first holds still while the rest changes. */
		high?: boolean;
		children: Snippet<[close: () => void]>;
	}
	let { title, wide = false, high = false, children }: Props = $props();
	const lab = getLab();
	let dialog: HTMLDialogElement | null;

	/** The close event comes a frame later, by when a quick click may have asked for another dialog. */
	function close() {
		// Closing the element, rather than removing it, is what returns the focus to the opener.
		dialog?.close();
		lab.dialog = null;
	}

	/** A preview keeps its keys to itself, so Esc has to be fetched from it. */
	function hearEscape({ target }: Event) {
		if (!(target instanceof HTMLIFrameElement)) return;
		target.contentDocument?.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
	}

	$effect(() => dialog?.showModal());
</script>

<dialog
	class={{ wide, high }}
	bind:this={dialog}
	aria-label={title}
	oncancel={({ target }) => target === dialog && close()}
	onclose={() => dialog && close()}
	onloadcapture={hearEscape}
>
	<div class="title">
		<h2>{title}</h2>
		<IconButton icon={X} label={lab.text.lab.close} onclick={close} />
	</div>
	{@render children(close)}
</dialog>

<style>
	dialog {
		width: min(720px, 100vw - 16px);
		max-width: none;
		max-height: calc(100dvh - 16px);
		padding: 14px clamp(12px, 3vw, 22px) 18px;
		border: 1px solid var(--line);
		border-radius: 14px;
		background: var(--surface);
		color: var(--ink);
		box-shadow: var(--shadow);
	}
	.wide {
		width: min(1180px, 100vw - 16px);
	}
	.high {
		margin-top: max(8px, 50dvh - 400px);
		max-height: calc(100dvh - 8px - max(8px, 50dvh - 400px));
	}
	dialog::backdrop {
		background: #0e111659;
	}
	.title {
		display: flex;
		align-items: center;
		justify-content: space-between;
		margin-bottom: 10px;
	}
	h2 {
		font-size: 17px;
	}
</style>
