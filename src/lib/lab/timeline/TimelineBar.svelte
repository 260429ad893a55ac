<!-- One row of controls, with the rest behind a menu. -->
<script lang="ts">
	import ChevronFirst from '@lucide/svelte/icons/chevron-first';
	import ChevronLast from '@lucide/svelte/icons/chevron-last';
	import ChevronLeft from '@lucide/svelte/icons/chevron-left';
	import ChevronRight from '@lucide/svelte/icons/chevron-right';
	import Ellipsis from '@lucide/svelte/icons/ellipsis';
	import Lightbulb from '@lucide/svelte/icons/lightbulb';
	import Pause from '@lucide/svelte/icons/pause';
	import Play from '@lucide/svelte/icons/play';
	import Presentation from '@lucide/svelte/icons/presentation';
	import X from '@lucide/svelte/icons/x';
	import type { LabPlan } from '../../settings/page.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';
	import Lazy from '../ui/Lazy.svelte';
	import Menu from '../ui/Menu.svelte';
	import Track from './Track.svelte';

	let { plan }: { plan: LabPlan } = $props();
	const lab = getLab();
	const frame = getFrame();
	const { roomy, phone, presenting } = $derived(frame);
	const { timeline, inspection } = lab;
	const text = $derived(lab.text.timeline);
	const playing = $derived(timeline.playing || lab.lines.playing);
	const Toggle = $derived(playing ? Pause : Play);
	const stepName = $derived(phone && timeline.total > 999 ? lab.text.briefly : text.step);

	/** After a click, a presenter's Space must still mean "next", and not press that button again. */
	function onclick({ detail: clicks, target }: MouseEvent) {
		if (presenting && clicks > 0 && (target as Element).closest('.transport')) frame.focus();
	}

	/** Present moves the buttons, so the second click of a double one would land on another. */
	function onclickcapture(event: MouseEvent) {
		if (presenting && event.detail > 1 && !(event.target as Element).closest('.transport'))
			event.stopPropagation();
	}
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (it only moves the focus after a click) -->
<div
	class={['timeline', { roomy, phone }]}
	role="group"
	aria-label={text.label}
	{onclick}
	{onclickcapture}
>
	<div class="transport">
		{#if roomy}
			<IconButton
				icon={ChevronFirst}
				label="{text.toStart} (Home)"
				onclick={() => timeline.seek(0)}
			/>
		{/if}
		<IconButton icon={ChevronLeft} label={text.back} onclick={() => frame.step('previous')} />
		<button class="primary" aria-keyshortcuts="K" onclick={() => frame.togglePlay()}>
			<Toggle size={frame.fontSize} fill="currentColor" />
			<span class={{ unseen: !roomy }}>{playing ? text.pause : text.play}</span>
		</button>
		<IconButton icon={ChevronRight} label={text.forward} onclick={() => frame.step('next')} />
		{#if roomy}
			<IconButton
				icon={ChevronLast}
				label="{text.toEnd} (End)"
				onclick={() => timeline.seek(Infinity)}
			/>
		{/if}
	</div>
	<Track />
	<span class="step" style:min-width="{stepName(timeline.total).length * 0.9}ch">
		{stepName(timeline.step)}
	</span>
	{#if !presenting}
		<button
			class={['explain', { quiet: !roomy }]}
			title={phone ? lab.text.lab.explain : undefined}
			aria-expanded={inspection.open}
			aria-keyshortcuts="E"
			bind:this={inspection.opener}
			onclick={() => frame.toggleExplain()}
		>
			<Lightbulb size={16} /><span class={{ unseen: phone }}>{lab.text.lab.explain}</span>
		</button>
	{/if}
	{#if roomy}
		<button class="quiet" aria-keyshortcuts="P" onclick={() => frame.present(true)}>
			<Presentation size={16} />{text.present}
		</button>
	{/if}
	<Menu icon={Ellipsis} label={text.more}>
		<Lazy load={() => import('./MoreMenu.svelte')} props={{ plan }} />
	</Menu>
	{#if presenting}
		<IconButton icon={X} label={text.stopPresenting} onclick={() => frame.present(false)} />
	{/if}
</div>

<style>
	.timeline {
		--button: 2.57em;
		/* It stays in reach where the panels need more than the screen. */
		position: sticky;
		bottom: 0;
		z-index: 3;
		display: flex;
		flex: none;
		align-items: center;
		gap: 0.3em;
		margin-top: calc(-1 * var(--gap));
		padding: 0.28em 0;
		background: var(--page);
		white-space: nowrap;
	}
	/* Keeps the focus from resting under the bar. In a shadow root this matches nothing. */
	:global(html):has(.phone) {
		scroll-padding-bottom: 48px;
	}
	.roomy {
		--button: 32px;
		padding: 20px 0 8px;
	}
	.phone {
		gap: 0;
	}
	.transport {
		display: flex;
	}
	button {
		position: relative;
		min-width: var(--button);
		min-height: var(--button);
	}
	.primary {
		min-width: 3.1em;
		border-radius: 0.6em;
	}
	.roomy .primary span {
		min-width: 2.9em;
	}
	.phone .explain {
		padding: 0;
	}
	.step {
		margin-right: 0.3em;
		font-weight: 600;
	}
	.phone .step {
		margin: 0;
		font-size: var(--small);
	}
	@media print {
		.timeline > :global(:not(.step)) {
			visibility: hidden;
		}
	}
</style>
