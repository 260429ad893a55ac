<!-- The whole lab. It takes its settings as a prop and shares nothing with other labs on the page. -->
<script lang="ts">
	import { onDestroy, untrack } from 'svelte';
	import type { LabSettings } from '../settings/page.ts';
	import Announcer from './Announcer.svelte';
	import Drawer from './explain/Drawer.svelte';
	import Headline from './Headline.svelte';
	import { handleTimelineKey } from './keys.ts';
	import Legend from './Legend.svelte';
	import Panels from './panel/Panels.svelte';
	import BadSetting from './setup/BadSetting.svelte';
	import Dialogs from './setup/Dialogs.svelte';
	import { offerBoard } from './setup/offer-board.ts';
	import SetupBar from './setup/SetupBar.svelte';
	import { setLab } from './state/context.ts';
	import { Lab, type ChangeListener } from './state/lab.svelte.ts';
	import TimelineBar from './timeline/TimelineBar.svelte';
	import Theme from './ui/Theme.svelte';

	interface Props {
		settings: LabSettings;
		onchange?: ChangeListener;
		/** The lab is the whole page: a plain wheel zooms, and keys work with nothing in focus. */
		ownsPage?: boolean;
	}
	let { settings, onchange, ownsPage = false }: Props = $props();

	const lab = setLab(new Lab((changed, kind) => onchange?.(changed, kind)));
	const { narrow } = $derived(lab);

	$effect.pre(() => {
		const given = settings;
		untrack(() => lab.load(given));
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
			ownsPage && event.target === event.currentTarget && listener(event);
</script>

<svelte:body onkeydown={unfocused(listeners.onkeydown)} onpaste={unfocused(listeners.onpaste)} />

<Theme theme={lab.theme}>
	<section
		class={['lab', { narrow }]}
		aria-label={lab.text.lab.label}
		tabindex="-1"
		bind:clientWidth={lab.width}
		{...listeners}
	>
		{#if lab.plan}
			<div class="top">
				<SetupBar plan={lab.plan} />
				<Headline />
				{#if !narrow}<Legend />{/if}
			</div>
			<div class="stage">
				<Panels plan={lab.plan} wheelZooms={ownsPage} />
				{#if lab.inspection.open && !narrow}<Drawer />{/if}
			</div>
			{#if narrow}
				{#if lab.inspection.open}<Drawer />{/if}
				<Legend />
				<p class="help">{lab.idea}</p>
			{/if}
			{#if lab.plan.controls !== 'none'}<TimelineBar />{/if}
			<Dialogs plan={lab.plan} />
			<Announcer />
		{:else if lab.problem}
			{#key lab.problem}<BadSetting problem={lab.problem} />{/key}
		{/if}
	</section>
</Theme>

<style>
	.lab {
		--height: var(--lab-height, 680px);
		position: relative;
		display: flex;
		flex-direction: column;
		gap: 10px;
		height: var(--height);
		min-height: 560px;
		padding: 10px 16px;
		outline: none;
	}
	.top {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 6px 28px;
	}
	.stage {
		display: flex;
		flex: 1;
		gap: 10px;
		min-height: 0;
	}
	.narrow {
		gap: 6px;
		height: auto;
		min-height: var(--height);
		padding: 6px 8px 0;
	}
	.narrow .stage {
		flex: none;
	}
</style>
