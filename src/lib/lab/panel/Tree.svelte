<!-- One run's tree: joins its canvas to the lab's map, the pointer and the keyboard. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import { NO_NODE } from '../../search/recorder.ts';
	import { NO_PLACE } from '../../tree/atlas.ts';
	import { TEXT_SIZE } from '../../tree/card-size.ts';
	import { listenForGestures } from '../../tree/gestures.ts';
	import type { Surface } from '../../tree/map-view.ts';

	import { readPalette } from '../../tree/palette.ts';
	import type { Pair } from '../../tree/plane.ts';
	import { handleKey } from '../keys.ts';
	import { getLab } from '../state/context.ts';
	import { getFrame } from '../state/frame.svelte.ts';
	import type { RunNode } from '../state/inspection.svelte.ts';
	import type { Run } from '../state/run.svelte.ts';

	import { pointersFor } from './pointers.ts';
	import { cameraKeys, walkingKeys } from './walk.ts';

	interface Props {
		run: Run;
		index: number;
		selected: number;
		highlight: Uint8Array | null;
		ondrawn(run: Run, step: number): void;
	}
	let { run: givenRun, index, selected, highlight, ondrawn }: Props = $props();

	const MOST_PIXEL_RATIO = 3;

	// The panel makes a new tree for each run.
	const run = untrack(() => givenRun);
	const [lab, frame] = [getLab(), getFrame()];
	const { inspection, map } = lab;
	const helpId = $props.id();

	let root: HTMLElement;
	let canvas: HTMLCanvasElement;

	let surface = $state.raw<Surface>();
	let width = $state(0);
	let height = $state(0);
	let pixelRatio = $state(1);
	let pointing = $state(false);

	const group = $derived(map.groupOf(run));
	const picture = $derived(group?.pictureOf(run));
	const mode = $derived(group?.mode ?? 'fit');
	const unit = $derived(map.textSize / TEXT_SIZE);
	const fingerPans = $derived(!lab.guest && mode !== 'fit');

	$effect(() => {
		const joined = group;
		const attached: Surface = (surface = {
			trace: run.trace,
			canvas,

			input: null,
			failed: (error) => run.fail(error),
			drawn(drawn) {
				joined?.drew(drawn);

				ondrawn(run, drawn.moment.step);
			}
		});
		return joined?.view.attach(attached);
	});

	$effect(() => {
		void map.forced;
		const palette = readPalette(canvas, map.dark);
		$effect(() => {
			if (!group || !surface) return;
			const size = { width: width / unit, height: height / unit, pixelRatio: pixelRatio * unit };
			const pointers = pointersFor(lab, run, selected);
			surface.input = width && height ? { ...size, palette, highlight, pointers } : null;
			const input = map.inputFor(group);
			if (input && !lab.resting) group.view.show(input);
		});
	});

	$effect(() => group && map.steer(group));

	$effect(() => {
		const { selection } = inspection;
		const close = selection?.reveal === 'close';
		// On a shared map the camera is the chosen node's, and not its twin's.
		const leads = selection?.run === run || !group?.runs.includes(selection?.run ?? run);
		if ((close || selection?.reveal === 'show') && leads && selected !== NO_NODE)
			untrack(() => group?.reveal(run, selected, close));
	});

	$effect(() => {
		const { mark } = map;
		if (mark?.run === run) untrack(() => group?.reveal(run, mark.node, false));
	});

	/** A slide show scales its slides without resizing anything in them. */
	function measure() {
		const scaled = root.getBoundingClientRect().width / root.offsetWidth || 1;
		pixelRatio = Math.min(devicePixelRatio * Math.max(+scaled.toFixed(2), 1), MOST_PIXEL_RATIO);
	}
	$effect(() => {
		if (width > 0 && !lab.resting) measure();
	});

	function locate({ clientX, clientY }: { clientX: number; clientY: number }): Pair {
		const box = root.getBoundingClientRect();
		const scale = width / box.width / unit;
		return [(clientX - box.left) * scale, (clientY - box.top) * scale];
	}

	$effect(() => {
		const listening = new AbortController();

		listenForGestures(
			root,
			{
				wheelZooms: () => !lab.guest,
				fingerPans: () => fingerPans,
				locate,
				zoom: (...change) => [hover(null), group?.zoom(run, ...change)],
				pan: (by) => [hover(null), group?.pan(run, by)]
			},
			listening.signal
		);

		return () => listening.abort();
	});

	/** A ghost stands for the node of the panel that has it. */
	function nodeAt(event: MouseEvent, reach: number): RunNode | null {
		const holder = picture?.holderOf(picture.placeNear(...locate(event), reach, true));
		return holder && group ? { run: group.runs[holder.member], node: holder.node } : null;
	}

	const isSame = (a: RunNode | null, b: RunNode | null) => a?.run === b?.run && a?.node === b?.node;

	function hover(found: RunNode | null) {
		if ((found || pointing) && !isSame(found, map.hovered)) map.hovered = found;
		pointing = found !== null;
	}

	function pick(event: MouseEvent) {
		const found = nodeAt(event, 18);
		inspection.focusIndex = index;
		if (!found) return inspection.deselect();
		inspection.select(found.run, found.node, 'none');
		map.picked(found);
	}

	const pinned = $derived.by(() => {
		const { selection, tab } = inspection;
		if (selection?.run !== run) return null;
		// The drawer shows a node that was picked there, and its inspector shows any.
		const shownThere = frame.explains && (selection.reveal !== 'none' || tab === 'node');
		// A tour's caption or a check's report speaks of it, and of what a tip would cover.
		const told = selection.linked && (lab.settings.tour || lab.host.sources);
		return shownThere || told ? null : selection;
	});
	const tip = $derived.by(() => {
		const wanted = pointing ? map.hovered : pinned;
		const member = wanted && group ? group.runs.indexOf(wanted.run) : -1;
		const shown =
			wanted && picture && member >= 0 && picture.placeOf(wanted.node, member) !== NO_PLACE;
		return shown ? { run: wanted.run, node: wanted.node } : null;
	});
	const inView = $derived(mode === 'fit' ? picture?.count : picture?.countInView());
</script>

<svelte:window onresize={() => requestAnimationFrame(() => root && measure())} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes the keyboard itself) -->
<div
	class={['surface', { zoomed: mode !== 'fit', fingerPans, pointing }]}
	role="application"
	tabindex="0"
	aria-label={lab.text.tree.label(lab.names[index])}
	aria-describedby={helpId}
	data-camera={mode}
	data-detail={picture?.survey.detail}
	data-layout={map.layout === 'rings' ? 'rings' : group?.runs.length === 1 ? 'separate' : 'shared'}
	data-nodes={inView?.nodes}
	data-ghosts={inView?.ghosts}
	bind:this={root}
	bind:clientWidth={width}
	bind:clientHeight={height}
	onclick={pick}
	onfocus={() => (inspection.focusIndex = index)}
	onpointermove={(event) =>
		hover(event.pointerType === 'touch' || event.buttons ? null : nodeAt(event, 8))}
	onpointerleave={() => hover(null)}
	onkeydown={(event) =>
		handleKey(event, {
			...(!event.shiftKey && walkingKeys(lab, run, selected)),
			...cameraKeys(lab, run, event.shiftKey)
		})}
>
	<canvas bind:this={canvas} aria-hidden="true"></canvas>
	<span id={helpId} hidden>{lab.text.tree.help}</span>
</div>

<!-- Without a connection these parts may not arrive, and the tree does without them. -->
{#if group && picture && mode !== 'fit'}
	{#await import('./Minimap.svelte') then { default: Minimap }}
		<Minimap {group} {picture} />
	{:catch}<!-- nothing -->{/await}
{/if}
{#if picture && tip}
	{#await import('./NodeTip.svelte') then { default: NodeTip }}
		<NodeTip {...tip} {picture} {unit} pinned={isSame(tip, pinned)} />
	{:catch}<!-- nothing -->{/await}
{/if}

<style>
	.surface,
	canvas {
		position: absolute;
		inset: 0;
		width: 100%;
		height: 100%;
	}
	.surface {
		outline-offset: -2px;
		touch-action: pan-x pan-y;
		-webkit-tap-highlight-color: transparent;
	}
	.zoomed {
		cursor: grab;
	}
	.fingerPans {
		touch-action: none;
	}
	.pointing {
		cursor: pointer;
	}
	canvas {
		/* Until it is drawn again, a picture of another size keeps its shape. */
		object-fit: contain;
		will-change: transform;
		pointer-events: none;
	}
</style>
