<script lang="ts">
	import ChevronFirst from '@lucide/svelte/icons/chevron-first';
	import ChevronLast from '@lucide/svelte/icons/chevron-last';
	import ChevronLeft from '@lucide/svelte/icons/chevron-left';
	import ChevronRight from '@lucide/svelte/icons/chevron-right';
	import Lightbulb from '@lucide/svelte/icons/lightbulb';
	import Pause from '@lucide/svelte/icons/pause';
	import Play from '@lucide/svelte/icons/play';
	import { getLab } from '../state/context.ts';
	import { SPEEDS, type Speed } from '../state/timeline.svelte.ts';
	import IconButton from '../ui/IconButton.svelte';
	import Track from './Track.svelte';

	/** Below this width, Play has no room for its name. */
	const TIGHT = 365;

	const lab = getLab();
	const { narrow } = $derived(lab);
	const { timeline, inspection } = lab;
	const text = $derived(lab.text.timeline);
	const speeds = $derived(SPEEDS.includes(lab.speed) ? SPEEDS : [...SPEEDS, lab.speed]);
	function nameOf(speed: Speed) {
		const brief = lab.width < 1000;
		if (speed === 'auto') return brief ? text.auto : text.autoSpeed;
		return brief ? `${lab.text.number(speed)}/s` : text.perSecond(speed);
	}
	const Toggle = $derived(timeline.playing ? Pause : Play);
</script>

<div class={['timeline', { narrow }]} role="group" aria-label={text.label}>
	<div class="transport">
		<IconButton icon={ChevronFirst} label={text.toStart} onclick={() => timeline.seek(0)} />
		<IconButton
			icon={ChevronLeft}
			label={text.back}
			onclick={() => timeline.seek(timeline.step - 1)}
		/>
		<button class="primary" aria-keyshortcuts="Space" onclick={() => timeline.toggle()}>
			<Toggle size={14} fill="currentColor" />
			<span class={{ unseen: lab.width < TIGHT }}>{timeline.playing ? text.pause : text.play}</span>
		</button>
		<IconButton
			icon={ChevronRight}
			label={text.forward}
			onclick={() => timeline.seek(timeline.step + 1)}
		/>
		<IconButton icon={ChevronLast} label={text.toEnd} onclick={() => timeline.seek(Infinity)} />
	</div>
	<div class="position">
		<Track />
		<span class="step" style:min-width="{text.step(timeline.total).length}ch">
			{text.step(timeline.step)}
		</span>
	</div>
	<select
		aria-label={text.speed}
		value={String(lab.speed)}
		onchange={({ currentTarget }) => lab.adjust({ speed: speeds[currentTarget.selectedIndex] })}
	>
		{#each speeds as speed (speed)}
			<option value={String(speed)}>{nameOf(speed)}</option>
		{/each}
	</select>
	<button
		class="explain"
		aria-expanded={inspection.open}
		aria-keyshortcuts="E"
		bind:this={inspection.opener}
		onclick={() => (inspection.open = !inspection.open)}
	>
		{#if !narrow}<Lightbulb size={15} />{/if}
		{lab.text.lab.explain}
	</button>
</div>

<style>
	.timeline {
		display: flex;
		align-items: center;
		gap: 0 10px;
	}
	button {
		white-space: nowrap;
	}
	.primary span {
		min-width: 2.8em;
	}
	.transport {
		display: flex;
		gap: 2px;
	}
	.primary {
		position: relative;
		min-width: 88px;
		min-height: 36px;
	}
	.position {
		display: flex;
		flex: 1;
		align-items: end;
		gap: 10px;
		min-width: 0;
	}
	.step {
		margin-bottom: 3px;
		font-weight: 600;
		white-space: nowrap;
	}
	.timeline:not(.narrow) > :not(.position) {
		margin-top: 16px;
	}
	.timeline:not(.narrow) .position {
		margin-bottom: 6px;
	}
	.narrow {
		--button: 28px;
		position: sticky;
		bottom: 0;
		z-index: 3;
		flex-wrap: wrap;
		gap: 0 4px;
		margin: auto -8px 0;
		padding: 0 8px 6px;
		border-top: 1px solid var(--line);
		background: var(--page);
		font-size: 13px;
	}
	/* Keeps the focus from resting under the bar. In a shadow root this matches nothing. */
	:global(html):has(.narrow) {
		scroll-padding-bottom: 96px;
	}
	.narrow .position {
		flex-basis: 100%;
		order: -1;
	}
	.narrow .transport {
		margin-right: auto;
	}
	.narrow .primary {
		min-width: 36px;
		padding: 0 8px;
	}
	.narrow .explain {
		padding: 0 6px;
	}
	.narrow select {
		max-width: 84px;
		padding-inline: 3px;
	}
</style>
