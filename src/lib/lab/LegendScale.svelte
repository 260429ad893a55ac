<!-- The colours of f: a chip for each value, or where they do not fit a ramp between its ends. -->
<script lang="ts">
	import { inkOn } from '../tree/colour.ts';
	import { getLab } from './state/context.ts';
	import { getFrame } from './state/frame.svelte.ts';

	/** The room that one digit of a label needs, in ems, and the room between labels. */
	const [DIGIT, SPACE] = [0.55, 0.25];

	let { letter }: { letter: string } = $props();
	const lab = getLab();
	const frame = getFrame();
	let width = $state(0);
	const { scale } = $derived(lab.map);
	const labels = $derived(scale?.starts.map(lab.text.names.band) ?? []);
	const colours = $derived(scale?.colours(lab.map.dark) ?? []);
	const room = $derived(
		width / frame.fontSize / (SPACE + DIGIT * Math.max(2, ...labels.map(({ length }) => length)))
	);
	const chips = $derived(labels.length <= room);
	/** A ramp's ends take the room of two labels, and those on it are well apart. */
	const every = $derived(Math.ceil((2 * labels.length) / Math.max(room - 2, 1)));
	const isLabelled = (band: number) =>
		chips || (band > 0 && band % every === 0 && band < labels.length - every / 2);
</script>

<div class="room" bind:clientWidth={width}>
	{#if scale && labels.length > 0}
		<div
			class="scale"
			role="img"
			aria-label={lab.text.legend.scale(letter, scale.starts[0], scale.starts[labels.length - 1])}
		>
			{#if !chips}<span class="end">{labels[0]}</span>{/if}
			{#each colours as colour, band (band)}
				<span class="band" style:background={colour} style:color={inkOn(colour)}>
					{#if isLabelled(band)}<span>{labels[band]}</span>{/if}
				</span>
			{/each}
			{#if !chips}<span class="end">{labels.at(-1)}</span>{/if}
		</div>
	{/if}
</div>

<style>
	.room {
		flex: 1 1 8em;
		min-width: 6em;
		max-width: 28em;
		height: 1.27em;
	}
	.scale {
		display: flex;
		height: 100%;
		font-weight: 650;
		white-space: nowrap;
	}
	.band {
		display: flex;
		flex: 0 1 2.6em;
		justify-content: center;
		min-width: 0;
		forced-color-adjust: none;
	}
	.band span {
		position: relative;
	}
	.end {
		padding: 0 0.25em;
	}
</style>
