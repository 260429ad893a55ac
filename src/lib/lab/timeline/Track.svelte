<!-- The track, with a flag where each panel finishes. A flag has no name until it is reached. -->
<script lang="ts">
	import Flag from '@lucide/svelte/icons/flag';
	import { groups } from 'd3';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import { trackFor } from '../state/pace.ts';

	const POSITIONS = 1000;
	const THUMB = 16;
	const FLAG = 24;
	const LETTER = 7.5;

	const lab = getLab();
	const frame = getFrame();
	const { timeline } = lab;
	const text = $derived(lab.text.timeline);
	let width = $state(0);
	const track = $derived(trackFor(timeline.total));
	const x = (step: number) => THUMB / 2 + track.placeOf(step) * (width - THUMB);

	/** From the last finish back, each flag reaching left as far as its name or the next flag. */
	const flags = $derived.by(() => {
		const finishes = groups(
			lab.runs.filter((run) => run.result && run.expanded > 0),
			(run) => run.expanded
		).sort(([a], [b]) => b - a);
		let free = width;
		return finishes.map(([step, runs], index) => {
			const name = lab.text.allOf(runs.map((run) => lab.names[lab.runs.indexOf(run)]));
			const right = Math.min(x(step) + FLAG / 2, free);
			const earlier = finishes[index + 1];
			const room = right - (earlier ? x(earlier[0]) + FLAG / 2 : 0);
			free = right - FLAG;
			return { step, name, right, fits: room > FLAG + 6 + name.length * LETTER };
		});
	});
</script>

<div class="track" bind:clientWidth={width}>
	{#if frame.roomy}
		{#each track.ticks as step (step)}
			<span class="tick" style:left="{x(step)}px" aria-hidden="true">{lab.text.number(step)}</span>
		{/each}
	{:else}
		{#each flags as { step } (step)}<span class="notch" style:left="{x(step)}px"></span>{/each}
	{/if}
	<input
		type="range"
		data-timeline
		max={POSITIONS}
		step="any"
		value={track.placeOf(timeline.step) * POSITIONS}
		style:--filled="{x(timeline.step)}px"
		aria-label={text.position}
		aria-valuetext={text.stepOf(timeline.step, timeline.total)}
		oninput={({ currentTarget: { valueAsNumber } }) =>
			timeline.seek(
				valueAsNumber === POSITIONS ? Infinity : track.stepAt(valueAsNumber / POSITIONS)
			)}
	/>
	{#if frame.roomy}
		{#each flags as { step, name, right, fits } (step)}
			{const reached = $derived(timeline.step >= step)}
			{const label = $derived(reached ? text.finishOf(name) : text.finishAt(step))}
			<button
				class="flag help"
				style:right="{width - right}px"
				title={label}
				aria-label={label}
				onclick={() => timeline.seek(step)}
			>
				{#if reached && fits}{name}{/if}
				<Flag size={13} fill={reached ? 'currentColor' : 'none'} />
			</button>
		{/each}
	{/if}
</div>

<style>
	.track {
		position: relative;
		flex: 1;
		min-width: 48px;
		margin: 0 0.4em;
		/* What changes in every frame has a layer of its own. */
		will-change: transform;
	}
	input {
		position: relative;
		display: block;
		width: 100%;
		height: 24px;
		margin: 0;
		appearance: none;
		background: linear-gradient(to right, var(--ink) var(--filled), var(--faint) var(--filled))
			center / 100% 4px no-repeat;
		cursor: pointer;
	}
	/* Clear of the numbers below. */
	.track input:focus-visible {
		outline-offset: -3px;
	}
	input::-webkit-slider-thumb {
		width: 16px;
		height: 16px;
		appearance: none;
		border-radius: 50%;
		background: var(--ink);
	}
	input::-moz-range-thumb {
		width: 16px;
		height: 16px;
		border: 0;
		border-radius: 50%;
		background: var(--ink);
	}
	.track:has(.notch) input {
		height: 36px;
	}
	.notch {
		position: absolute;
		top: calc(50% - 6px);
		height: 12px;
		margin-left: -1px;
		border-left: 2px solid var(--muted);
	}
	.tick {
		position: absolute;
		top: 23px;
		translate: -50%;
		color: var(--muted);
		font-size: 11px;
		line-height: 1;
	}
	.flag {
		position: absolute;
		top: -24px;
		align-items: end;
		justify-content: end;
		gap: 4px;
		min-width: 24px;
		min-height: 24px;
		padding: 0 0 0 4px;
		border: 0;
		background: none;
		line-height: 1;
		white-space: nowrap;
	}
	.flag:hover {
		color: var(--ink);
	}
	@media (forced-colors: active) {
		input {
			--ink: Highlight;
			--faint: CanvasText;
			forced-color-adjust: none;
		}
	}
</style>
