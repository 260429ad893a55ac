import { mean, pointers, select, zoom, zoomIdentity, type D3ZoomEvent } from 'd3';

type Point = [number, number];

export interface GestureTarget {
	/** Whether a plain wheel zooms. Otherwise it scrolls the page, and Ctrl or a pinch zooms. */
	wheelZooms(): boolean;
	/** Whether one finger pans. Otherwise it scrolls the page, and two fingers pan. */
	fingerPans(): boolean;
	gesture(ratio: number, about: Point, by: Point): void;
}

/** Turns d3's uniform zoom into changes, since the camera scales width and depth apart. */
export function listenForGestures(element: SVGSVGElement, target: GestureTarget) {
	const surface = select(element);
	let last = zoomIdentity;
	const behaviour = zoom<SVGSVGElement, unknown>()
		.touchable(true)
		.filter((event: WheelEvent | TouchEvent | MouseEvent) => {
			if (event.type === 'wheel') return event.ctrlKey || event.metaKey || target.wheelZooms();
			if ('touches' in event) return event.touches.length > 1 || target.fingerPans();
			return event.button === 0;
		})
		.wheelDelta((event: WheelEvent) => {
			const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
			return -Math.max(Math.min(pixels * (event.ctrlKey ? 0.02 : 0.005), 0.8), -0.8);
		})
		.clickDistance(4)
		.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
			const ratio = transform.k / last.k;
			const shift = [transform.x - last.x * ratio, transform.y - last.y * ratio];
			const touches = sourceEvent ? pointers(sourceEvent, element) : [];
			// Without a pointer, the change is about the one point that it leaves in place.
			const [x, y] = [0, 1].map(
				(axis) =>
					mean(touches, (touch) => touch[axis]) ?? (ratio === 1 ? 0 : shift[axis] / (1 - ratio))
			);
			const about: Point = [(x - shift[0]) / ratio, (y - shift[1]) / ratio];
			last = transform;
			target.gesture(ratio, about, [x - about[0], y - about[1]]);
		})
		.on('end', () => surface.property('__zoom', (last = zoomIdentity)));
	surface.call(behaviour);
	return {
		zoomBy(ratio: number, about: Point, ms: number) {
			surface.transition().duration(ms).call(behaviour.scaleBy, ratio, about);
		},
		stop() {
			surface.interrupt().on('.zoom', null);
		}
	};
}
