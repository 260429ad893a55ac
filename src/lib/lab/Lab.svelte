<!-- The whole lab. It shows the state that it is given, and shares nothing with other labs on the page. -->
<script lang="ts">
	import { onDestroy, untrack, type Snippet } from 'svelte';
	import Explorer from './Explorer.svelte';
	import { handleTimelineKey } from './keys.ts';
	import BadSetting from './setup/BadSetting.svelte';
	import { offerBoard } from './setup/offer-board.ts';
	import ReadingNotes from './setup/ReadingNotes.svelte';
	import { setLab, setText } from './state/context.ts';
	import type { Lab } from './state/lab.svelte.ts';
	import Theme from './ui/Theme.svelte';

	/** `children` is whatever the page adds that needs the lab's state. */
	let { lab: given, children }: { lab: Lab; children?: Snippet } = $props();
	const lab = setLab(untrack(() => given));
	const { guest } = lab;
	setText(() => lab.text);

	$effect.pre(() => untrack(() => lab.start()));
	onDestroy(() => lab.close());

	const listeners = {
		onkeydown: (event: KeyboardEvent) => handleTimelineKey(event, lab),
		onpaste: (event: ClipboardEvent) => offerBoard(lab, event, event.clipboardData),
		ondrop: (event: DragEvent) => offerBoard(lab, event, event.dataTransfer),
		ondragover: (event: DragEvent) => lab.editable && event.preventDefault()
	};
	const unfocused =
		<Kind extends Event>(listener: (event: Kind) => void) =>
		(event: Kind) =>
			!guest && event.target === event.currentTarget && listener(event);
</script>

<svelte:body onkeydown={unfocused(listeners.onkeydown)} onpaste={unfocused(listeners.onpaste)} />

<Theme theme={lab.theme} lang={lab.language}>
	<div
		class={['lab', { narrow: lab.narrow, guest }]}
		role="group"
		aria-label={lab.text.lab.label}
		tabindex="-1"
		style:--columns={lab.grid.columns}
		style:--rows={lab.grid.rows}
		bind:this={lab.root}
		bind:offsetWidth={lab.width}
		{...listeners}
	>
		{#if lab.notes.length > 0}<ReadingNotes />{/if}
		{#if !lab.appearance.ready}
			<!-- Nothing is said in the wrong language first. -->
		{:else if lab.plan?.mode === 'practice'}
			{#await import('./practice/Practice.svelte') then { default: Practice }}
				<Practice plan={lab.plan} />
			{/await}
		{:else if lab.plan}
			<Explorer plan={lab.plan} />
		{:else if lab.problem}
			{#key lab.problem}<BadSetting problem={lab.problem} />{/key}
		{/if}
		{@render children?.()}
	</div>
</Theme>

<style>
	.lab {
		position: relative;
		display: flex;
		flex-direction: column;
		gap: 10px;
		height: var(--lab-height);
		min-height: 560px;
		padding: 10px 16px;
		outline: none;
	}
	.narrow {
		gap: 6px;
		padding: 6px 8px 0;
		height: auto;
		min-height: var(--lab-height);
	}
	/* A guest fills a box that has a height, and otherwise takes the height that suits it. */
	.guest {
		height: 100%;
		min-height: 0;
		overflow: hidden auto;
	}
</style>
