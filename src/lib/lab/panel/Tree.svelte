<!-- One run's tree: joins the canvas to the lab's state, the pointer and the keyboard. -->
<script lang="ts">
	import { pointer } from 'd3';
	import { onMount, untrack } from 'svelte';
	import { NO_NODE } from '../../search/recorder.ts';
	import type { CameraMode } from '../../tree/camera.ts';
	import { drawDepthAxis } from '../../tree/depth-axis.ts';
	import { listenForGestures } from '../../tree/gestures.ts';
	import type { MinimapFrame } from '../../tree/minimap.ts';
	import { readPalette } from '../../tree/palette.ts';
	import type { Picture } from '../../tree/picture.ts';
	import { TreeView } from '../../tree/tree-view.ts';
	import { handleKey } from '../keys.ts';
	import { getLab } from '../state/context.ts';

	import type { Run } from '../state/run.svelte.ts';
	import CameraButtons from './CameraButtons.svelte';
	import Minimap from './Minimap.svelte';
	import NodeTip from './NodeTip.svelte';
	import { walkingKeys } from './walk.ts';

	interface Props {
		run: Run;
		index: number;

		selected: number;
		highlight: Uint8Array | null;
		ondrawn(run: Run, step: number): void;
	}
	let { run: givenRun, index, selected, highlight, ondrawn }: Props = $props();

	const ZOOM_STEP = 2.5;
	const PAN_STEP = 80;

	// The panel makes a new tree for each run.
	const run = untrack(() => givenRun);
	const lab = getLab();
	const { inspection } = lab;
	const { text } = $derived(lab);
	const helpId = $props.id();

	// An SVG element knows where a pointer is even when a slide show has scaled it.
	let surface: SVGSVGElement;
	let minimap = $state<HTMLCanvasElement>();
	let minimapFrame = $state.raw<MinimapFrame>(null);
	let canvas: HTMLCanvasElement;
	let axis: SVGGElement;
	let gestures: ReturnType<typeof listenForGestures>;
	let view = $state.raw<TreeView>();
	let width = $state(0);
	let height = $state(0);
	let mode = $state<CameraMode>('fit');
	let hovered = $state(NO_NODE);
	let picture = $state.raw<Picture>();

	const fingerPans = $derived(!lab.guest && mode !== 'fit');

	onMount(() => {
		const tree = new TreeView(run.trace, {
			canvas,
			minimap: minimap as HTMLCanvasElement,
			scheduler: lab.scheduler,
			failed: (error) => run.fail(error),
			drawn(drawn) {
				drawDepthAxis(axis, tree.camera.y, drawn.width, text.names.depth);
				[picture, mode] = [drawn, tree.camera.mode];
				minimapFrame = mode === 'fit' ? null : tree.minimap.frameOf(tree.camera);
				ondrawn(run, drawn.step);
			}
		});
		view = tree;
		gestures = listenForGestures(surface, {
			wheelZooms: () => !lab.guest,
			fingerPans: () => fingerPans,
			gesture(...change) {
				hovered = NO_NODE;
				tree.gesture(...change);
			}
		});
		return () => [tree.close(), gestures.stop()];
	});

	$effect(() => {
		const { scale } = lab.searches;
		if (!view || !scale) return;
		const palette = readPalette(canvas, scale, lab.dark);
		const cardText = {
			sum: text.names.sum,
			nodeName: inspection.open ? text.names.node : null,
			duplicate: text.tree.duplicate
		};
		const step = $derived(lab.drawnStep(run));
		const axisDepth = $derived(lab.axisDepths[index]);
		$effect(() => {
			if (step < 0 || width === 0 || height === 0 || lab.resting) return;
			view?.show({
				step,
				axisDepth,
				width,
				height,
				scale,
				palette,
				text: cardText,
				selected,
				highlight,
				ghosts: inspection.ghosts,
				animate: lab.animates,
				playing: lab.timeline.playing
			});
		});
	});

	$effect(() => {
		const reveal = inspection.selection?.reveal ?? 'none';
		if ((reveal === 'show' || reveal === 'close') && selected !== NO_NODE)
			view?.reveal(selected, reveal === 'close');
	});

	const nodeAt = (event: MouseEvent, reach: number) =>
		view?.nodeNear(...pointer(event, surface), reach) ?? NO_NODE;

	function pick(event: MouseEvent) {
		const node = nodeAt(event, 18);
		inspection.focusIndex = index;
		if (node === NO_NODE) inspection.deselect();
		else inspection.select(run, node, 'none');
	}

	function zoomBy(ratio: number) {
		const step = picture?.step ?? 0;
		// The middle of a tree is often empty, so a first zoom heads for the node that matters.
		const node = run.trace.isShown(selected, step) ? selected : run.trace.currentAt(step);
		const about: [number, number] = [picture?.x(node) ?? -1, picture?.y(node) ?? -1];
		const inView = about[0] > 0 && about[0] < width && about[1] > 0 && about[1] < height;
		gestures.zoomBy(ratio, inView ? about : [width / 2, height / 2], lab.animates ? 220 : 0);
	}

	const camera = {
		zoomIn: () => zoomBy(ZOOM_STEP),
		zoomOut: () => zoomBy(1 / ZOOM_STEP),
		fit: () => view?.fit(),
		follow: () => view?.follow(mode !== 'follow')
	};

	function onkeydown(event: KeyboardEvent) {
		const pan = (dx: number, dy: number) => () =>
			view?.gesture(1, [0, 0], [dx * PAN_STEP, dy * PAN_STEP]);
		const panning = {
			ArrowLeft: pan(1, 0),
			ArrowRight: pan(-1, 0),
			ArrowUp: pan(0, 1),
			ArrowDown: pan(0, -1)
		};
		handleKey(event, {
			...(event.shiftKey ? panning : walkingKeys(lab, run, selected)),
			'+': camera.zoomIn,
			'=': camera.zoomIn,
			'-': camera.zoomOut,
			'0': camera.fit,
			f: camera.follow
		});
	}

	const pinned = $derived.by(() => {
		const { selection, open, sections } = inspection;
		if (selection?.run !== run || selection.reveal === 'ring') return NO_NODE;
		// Beside the trees, the drawer shows a node picked there, and the inspector shows any.
		const shownBeside = open && !lab.narrow && (selection.reveal !== 'none' || sections.node);
		return shownBeside ? NO_NODE : selection.node;
	});
	const tipNode = $derived(hovered === NO_NODE ? pinned : hovered);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes the keyboard itself) -->
<div
	class={['surface', { zoomed: mode !== 'fit', fingerPans, pointing: hovered !== NO_NODE }]}
	role="application"
	tabindex="0"
	aria-label={text.tree.label(lab.names[index])}
	aria-describedby={helpId}
	data-camera={mode}
	bind:clientWidth={width}
	bind:clientHeight={height}
	onclick={pick}
	onfocus={() => (inspection.focusIndex = index)}
	onpointermove={(event) =>
		(hovered = event.pointerType === 'touch' || event.buttons ? NO_NODE : nodeAt(event, 8))}
	onpointerleave={() => (hovered = NO_NODE)}
	{onkeydown}
>
	<svg aria-hidden="true" bind:this={surface}><g bind:this={axis} /></svg>
	<canvas bind:this={canvas} aria-hidden="true"></canvas>
	<span id={helpId} hidden>{text.tree.help}</span>
</div>
<Minimap bind:canvas={minimap} frame={minimapFrame} onpan={(x, y) => view?.panTo(x, y)} />
{#if lab.controls !== 'none'}
	<CameraButtons actions={camera} following={mode === 'follow'} />
{/if}

{#if picture && run.trace.isShown(tipNode, picture.step)}
	<NodeTip
		{run}
		node={tipNode}
		{picture}
		clearance={view?.markOf(tipNode)?.halfWidth ?? 0}
		pinned={tipNode === pinned}
	/>
{/if}

<style>
	.surface,
	svg,
	canvas {
		position: absolute;
		inset: 0;
		width: 100%;
		height: 100%;
	}
	.surface {
		outline-offset: -2px;
		touch-action: pan-x pan-y;
		cursor: grab;
	}
	.fingerPans {
		touch-action: none;
	}
	canvas {
		pointer-events: none;
	}
	.pointing {
		cursor: pointer;
	}
	svg {
		color: var(--muted);
	}
	svg :global(line) {
		stroke: var(--grid);
	}
	svg :global(.domain) {
		display: none;
	}
	/* A zoomed tree fades out before it reaches the axis labels. */
	.zoomed canvas {
		mask: linear-gradient(to right, transparent 34px, black 42px);
	}
</style>
