<!-- The whole lab. It shows the state that it is given, and shares nothing with other labs on the page. -->
<script lang="ts">
	import { onDestroy, onMount, untrack, type Snippet } from 'svelte';
	import Explorer from './Explorer.svelte';
	import { handleLabKey } from './keys.ts';
	import { offerBoard } from './setup/offer-board.ts';
	import { setLab, setText } from './state/context.ts';
	import { Frame, setFrame } from './state/frame.svelte.ts';
	import type { Lab } from './state/lab.svelte.ts';
	import Lazy from './ui/Lazy.svelte';
	import Theme from './ui/Theme.svelte';

	/** What fits across a sheet of paper, in pixels. */
	const PAPER = 680;

	/** `children` is whatever the page adds that needs the lab's state. */
	let { lab: given, children }: { lab: Lab; children?: Snippet } = $props();
	const lab = setLab(untrack(() => given));
	const frame = setFrame(new Frame(lab));
	const { guest } = lab;
	const { small, phone, presenting } = $derived(frame);
	setText(() => lab.text);

	$effect.pre(() => untrack(() => lab.start()));
	onDestroy(() => lab.close());
	onMount(() => (lab.shown = true));

	const onkeydown = (event: KeyboardEvent) => handleLabKey(event, lab, frame);
	const onpaste = (event: ClipboardEvent) => offerBoard(lab, event, event.clipboardData);
	/** On the site, what happens around the lab is meant for it too. */
	const around =
		<Kind extends Event>(listener: (event: Kind) => void) =>
		(event: Kind) =>
			!guest && !frame.root?.contains(event.target as Node) && listener(event);
</script>

<svelte:body onkeydown={around(onkeydown)} onpaste={around(onpaste)} />

<Theme theme={lab.theme} lang={lab.language}>
	<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it hears the keys of all its controls) -->
	<div
		class={['lab', { small, phone, guest, presenting }]}
		role="group"
		aria-label={lab.text.lab.label}
		tabindex="-1"
		data-presenting={presenting ? '' : undefined}
		style:--text="{frame.fontSize}px"
		style:--width="{frame.width}px"
		style:--height="{frame.height}px"
		style:--on-paper={Math.min(PAPER / frame.width, 1)}
		bind:this={frame.root}
		bind:offsetWidth={frame.width}
		bind:offsetHeight={frame.height}
		{onkeydown}
		{onpaste}
		ondrop={(event) => offerBoard(lab, event, event.dataTransfer)}
		ondragover={(event) => lab.editable && event.preventDefault()}
		onfullscreenchange={() => frame.screenChanged()}
	>
		{#if lab.notes.length > 0}<Lazy load={() => import('./setup/ReadingNotes.svelte')} />{/if}
		{#if !lab.shown || !lab.appearance.ready}
			<!-- Nothing is laid out for the wrong width, or said in the wrong language, first. -->
		{:else if lab.settings.mode === 'practice' && !lab.problem}
			<Lazy load={() => import('./practice/Mode.svelte')} />
		{:else if lab.plan}
			<Explorer plan={lab.plan} />
		{:else if lab.problem}
			{#key lab.problem}<Lazy
					load={() => import('./setup/BadSetting.svelte')}
					props={{ problem: lab.problem }}
				/>{/key}
		{/if}
		{@render children?.()}
	</div>
</Theme>

<style>
	.lab {
		--small: calc(0.9 * var(--text));
		--gap: 6px;
		position: relative;
		display: flex;
		flex-direction: column;
		gap: var(--gap);
		min-height: var(--lab-height);
		padding: var(--gap) 10px 0;
		outline: none;
		font-size: var(--text);
	}
	/* On a slow line, the only sign that a click was heard. */
	.lab:has(> :global([data-loading])),
	.lab:has(> :global([data-loading])) :global(button) {
		cursor: progress;
	}
	/* The last thing is as far from the edge as from its neighbour, unless it is the row of controls. */
	.lab:not(:has(> :global(.timeline))) {
		padding-bottom: var(--gap);
	}
	.small {
		padding-inline: 6px;
	}
	.phone {
		--gap: 4px;
		padding-inline: 3px;
	}
	/* The site's header is 46 px high on a phone. */
	.phone:not(.guest) {
		min-height: calc(100svh - 46px);
	}
	/* A guest fills a box that has a height, and otherwise takes the height that suits it. */
	.guest {
		height: 100%;
		min-height: 0;
		overflow: hidden auto;
	}
	.presenting {
		--gap: calc(0.45 * var(--text));
		padding-inline: var(--gap);
	}
	.lab.presenting:not(.guest) {
		height: 100svh;
		overflow: hidden auto;
	}
	.lab:fullscreen {
		overflow: hidden auto;
		background: var(--page);
	}
	/* A canvas is not drawn again for paper, so the lab keeps its layout and is scaled as a whole. */
	@media print {
		.lab.lab.lab {
			width: var(--width);
			height: var(--height);
			min-height: 0;
			zoom: var(--on-paper);
			break-inside: avoid;
			print-color-adjust: exact;
			-webkit-print-color-adjust: exact;
		}
	}
</style>
