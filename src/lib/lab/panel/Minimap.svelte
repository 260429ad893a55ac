<!-- Where a zoomed view is in its tree. The keyboard gets there by panning. -->
<script lang="ts">
	import { Minimap } from '../../tree/minimap.ts';
	import type { Picture } from '../../tree/picture.ts';
	import { getLab } from '../state/context.ts';
	import type { MapGroup } from '../state/map-group.svelte.ts';

	let { group, picture }: { group: MapGroup; picture: Picture } = $props();
	const lab = getLab();
	let canvas = $state<HTMLCanvasElement>();
	const minimap = $derived(canvas && new Minimap(canvas));
	let frame = $state.raw<ReturnType<Minimap['follow']>>();

	$effect(() => void (frame = minimap?.follow(picture)));

	function pan(event: PointerEvent & { currentTarget: HTMLElement }) {
		if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
		if (minimap?.picture && event.currentTarget.hasPointerCapture(event.pointerId))
			group.look(group.view.steering.viewNear(minimap.picture, [event.offsetX, event.offsetY]));
	}
</script>

<div
	class="minimap"
	data-minimap
	hidden={!frame}
	aria-hidden="true"
	title={lab.text.tree.minimap}
	style:width="{frame?.width}px"
	style:height="{frame?.height}px"
	onpointerdown={pan}
	onpointermove={pan}
>
	<canvas bind:this={canvas}></canvas>
	{#if frame}
		<span
			style:left="{(frame.left + frame.right) / 2}px"
			style:top="{(frame.top + frame.bottom) / 2}px"
			style:width="{frame.right - frame.left}px"
			style:height="{frame.bottom - frame.top}px"
		></span>
	{/if}
</div>

<style>
	.minimap {
		position: absolute;
		top: 6px;
		right: 6px;
		overflow: hidden;
		border-radius: 6px;
		background: var(--surface);
		box-shadow:
			0 0 0 1px var(--faint),
			var(--shadow);
		touch-action: none;
		cursor: pointer;
	}
	canvas {
		display: block;
		width: 100%;
		height: 100%;
		opacity: 0.75;
		pointer-events: none;
	}
	span {
		position: absolute;
		min-width: 7px;
		min-height: 7px;
		translate: -50% -50%;
		border: 2px solid var(--ink);
		border-radius: 2px;
		box-shadow: 0 0 0 1px var(--surface);
		pointer-events: none;
	}
</style>
