import { mean } from 'd3';
import { clamp } from './camera.ts';
import type { Pair } from './plane.ts';

interface OnScreen {
	clientX: number;
	clientY: number;
}

export interface GestureTarget {
	/** Whether a plain wheel zooms. Otherwise it scrolls the page, and Ctrl or a pinch zooms. */
	wheelZooms(): boolean;
	/** Whether one finger pans. Otherwise it scrolls the page, and two fingers pan. */
	fingerPans(): boolean;
	/** Where a pointer is in the picture. */
	locate(pointer: OnScreen): Pair;
	zoom(ratio: number, towards: Pair): void;
	pan(by: Pair): void;
}

/** A pointer that strays further than this is dragging, and will not click. */
const CLICK_DISTANCE = 4;
/** Two fingers that pan never keep their distance exactly. */
const LEAST_PINCH = 1.04;

/** Listens for the wheel, drags and pinches until `signal` is aborted. */
export function listenForGestures(
	element: HTMLElement,
	target: GestureTarget,
	signal: AbortSignal
) {
	const on = <Type extends keyof HTMLElementEventMap>(
		type: Type,
		listener: (event: HTMLElementEventMap[Type]) => void
	) => element.addEventListener(type, listener, { signal, passive: false, capture: true });
	let grip: { centre: Pair; spread: number } | null = null;
	let dragged = false;

	function gripOf(pointers: OnScreen[]) {
		const points = pointers.map(target.locate);
		const [x, y] = [0, 1].map((axis) => mean(points, (point) => point[axis]) ?? 0);
		return { centre: [x, y] as Pair, spread: Math.hypot(points[0][0] - x, points[0][1] - y) };
	}

	function begin(pointers: OnScreen[]) {
		grip = pointers.length > 0 ? gripOf(pointers) : null;
	}

	function move(pointers: OnScreen[]) {
		if (!grip) return;
		const { centre, spread } = gripOf(pointers);
		const by: Pair = [centre[0] - grip.centre[0], centre[1] - grip.centre[1]];
		if (pointers.length === 1 && !dragged && Math.hypot(...by) < CLICK_DISTANCE) return;
		dragged = true;
		const ratio = grip.spread > 0 && spread > 0 ? spread / grip.spread : 1;
		const pinched = Math.max(ratio, 1 / ratio) >= LEAST_PINCH;
		grip = { centre, spread: pinched ? spread : grip.spread };
		target.pan(by);
		// Fingers part only a few times over, and a large tree needs thousands.
		if (pinched) target.zoom(ratio ** 2, centre);
	}

	on('wheel', (event) => {
		if (!event.ctrlKey && !event.metaKey && !target.wheelZooms()) return;
		event.preventDefault();
		const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
		const doublings = -clamp(pixels * (event.ctrlKey ? 0.02 : 0.006), -0.9, 0.9);
		if (doublings !== 0) target.zoom(2 ** doublings, target.locate(event));
	});
	on('pointerdown', (event) => {
		dragged = false;
		if (event.pointerType === 'touch' || event.button !== 0) return;
		element.setPointerCapture(event.pointerId);
		begin([event]);
	});
	on('pointermove', (event) => {
		if (event.pointerType !== 'touch' && element.hasPointerCapture(event.pointerId)) move([event]);
	});
	for (const type of ['touchstart', 'touchend', 'touchcancel'] as const)
		on(type, (event) => begin([...event.targetTouches]));
	on('touchmove', (event) => {
		if (event.targetTouches.length < 2 && !target.fingerPans()) return;
		if (event.cancelable) event.preventDefault();
		move([...event.targetTouches]);
	});
	on('click', (event) => dragged && event.stopPropagation());
}
