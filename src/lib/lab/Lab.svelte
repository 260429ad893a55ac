<!-- The whole lab. It takes its settings as a prop and shares nothing with other labs on the page. -->
<script lang="ts">
	import { onDestroy, untrack, type Snippet } from 'svelte';
	import type { LabSettings } from '../settings/page.ts';
	import Explorer from './Explorer.svelte';
	import { handleTimelineKey } from './keys.ts';
	import Practice from './practice/Practice.svelte';
	import BadSetting from './setup/BadSetting.svelte';
	import { offerBoard } from './setup/offer-board.ts';
	import { Lab, type ChangeListener, type LabHost } from './state/lab.svelte.ts';
	import { setLab, setText } from './state/context.ts';
	import Theme from './ui/Theme.svelte';

	interface Props extends Partial<Omit<LabHost, 'changed'>> {
		settings: LabSettings;
		onchange?: ChangeListener;
		/** The address at which others can open these settings, if the lab has one. */
		linkTo?: (settings: LabSettings) => string;
		/** Whatever the page adds that needs the lab's state. */
		children?: Snippet;
	}
	let {
		settings,
		onchange,
		guest = false,
		resting = false,
		pageLanguage,
		script,
		linkTo,
		children
	}: Props = $props();

	export const lab = setLab(
		new Lab({
			get guest() {
				return guest;
			},
			get resting() {
				return resting;
			},
			get pageLanguage() {
				return pageLanguage;
			},
			get script() {
				return script;
			},
			changed: (changed, kind) => onchange?.(changed, kind)
		})
	);
	setText(() => lab.text);

	$effect.pre(() => {
		const given = settings;
		untrack(() => lab.load(given));
	});
	$effect(() => {
		lab.searches.rest.set(resting);
		untrack(() => lab.timeline.rest(resting));
	});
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
		{#if lab.plan?.mode === 'practice'}
			<Practice plan={lab.plan} {linkTo} />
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
