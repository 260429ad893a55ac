<!-- The logarithmic track, with a flag where each panel finishes. -->
<script lang="ts">
	import Flag from '@lucide/svelte/icons/flag';
	import { getLab } from '../state/context.ts';
	import { powersOfTen, trackScale } from '../state/pace.ts';

	const POSITIONS = 1000;
	const THUMB = 16;
	const FLAG = 24;
	const LETTER = 6.5;

	const lab = getLab();
	const { narrow } = $derived(lab);
	const { timeline } = lab;
	let width = $state(0);
	const position = $derived(trackScale(timeline.total, POSITIONS));
	const x = $derived(trackScale(timeline.total).range([THUMB / 2, width - THUMB / 2]));

	/** From the last finish back, each flag reaching left as far as its name or the next flag. */
	const flags = $derived.by(() => {
		const finishes = lab.runs
			.map((run, index) => ({ run, name: lab.names[index] }))
			.filter(({ run }) => run.result && run.expanded > 0)
			.sort((a, b) => b.run.expanded - a.run.expanded);
		let free = width;
		return finishes.map(({ run, name }, index) => {
			const right = Math.min(x(run.expanded) + FLAG / 2, free);
			const earlier = finishes[index + 1];
			const room = right - (earlier ? x(earlier.run.expanded) + FLAG / 2 : 0);
			free = right - FLAG;
			return { run, name, right, named: room > FLAG + 6 + name.length * LETTER };
		});
	});
</script>

<div class="track" bind:clientWidth={width}>
	{#if !narrow}
		{#each powersOfTen(timeline.total) as step (step)}
			<span class="tick" style:left="{x(step)}px" aria-hidden="true">{lab.text.number(step)}</span>
		{/each}
	{/if}
	<input
		type="range"
		data-timeline
		max={POSITIONS}
		step="any"
		value={position(timeline.step)}
		style:--filled="{x(timeline.step)}px"
		aria-label={lab.text.timeline.position}
		aria-valuetext={lab.text.timeline.stepOf(timeline.step, timeline.total)}
		oninput={({ currentTarget: { valueAsNumber } }) =>
			timeline.seek(
				valueAsNumber === POSITIONS ? Infinity : Math.round(position.invert(valueAsNumber))
			)}
	/>
	{#each flags as { run, name, right, named } (run)}
		{const label = $derived(lab.text.timeline.finishOf(name))}
		<button
			class="flag"
			style:right="{width - right}px"
			title={label}
			aria-label={label}
			onclick={() => timeline.seek(run.expanded)}
		>
			{#if named}{name}{/if}
			<Flag size={14} fill={timeline.step >= run.expanded ? 'currentColor' : 'none'} />
		</button>
	{/each}
</div>

<style>
	.track {
		position: relative;
		flex: 1;
		min-width: 0;
		padding-top: 24px;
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
	.tick {
		position: absolute;
		top: 43px;
		translate: -50%;
		color: var(--muted);
		font-size: 11px;
	}
	.flag {
		position: absolute;
		top: 0;
		gap: 4px;
		justify-content: end;
		min-width: 24px;
		min-height: 24px;
		padding: 0 0 0 4px;
		border: 0;
		background: none;
		color: var(--muted);
		font-size: 12px;
		white-space: nowrap;
	}
	.flag:hover {
		color: var(--ink);
	}
</style>
