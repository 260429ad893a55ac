import { marginOf, type Pair, type Plane } from './plane.ts';
import { Projection } from './projection.ts';

export type CameraMode = 'fit' | 'free' | 'follow';

/** A view that holds in a panel of any size. */
export interface Pose {
	/** From 0, the whole map, to 1, cards. */
	zoom: number;
	/** Where the point that the camera holds is, as shares of the panel's width and height. */
	at: Pair;
}

const MIDDLE: Pair = [0.5, 0.5];
/** A zoom keeps its point at least this share of the panel from the edges. */
const EDGE = 0.12;

export const clamp = (value: number, least: number, most: number) =>
	Math.min(Math.max(value, least), most);
const each = (value: (axis: number) => number): Pair => [value(0), value(1)];

/**
 * Holds one point of a plane, always a node's, so that no zoom can end on an empty panel. Width and
 * depth are scaled apart, and both have room for cards when it is zoomed in all the way.
 */
export class Camera {
	/** Whoever knows where the node is keeps this up to date. */
	point: Pair = [0, 0];
	aim: Pose = { zoom: 0, at: MIDDLE };
	private pose = this.aim;

	get settled() {
		return this.pose === this.aim;
	}

	/** Never shows empty space beside a map that could fill the panel. */
	project(plane: Plane): Projection {
		const { fit, close, bounds, box, gutter } = plane;
		const scale = each((axis) => fit[axis] * (close[axis] / fit[axis]) ** this.pose.zoom);
		const margin = marginOf(plane, scale);
		const origin = each((axis) => {
			const [size, from, to] = axis
				? [box.height, bounds.top, bounds.bottom]
				: [box.width, bounds.left, bounds.right];
			const most = (axis ? 0 : gutter) + margin[axis] - from * scale[axis];
			const least = size - margin[axis] - to * scale[axis];
			if (least >= most) return (least + most) / 2;
			return clamp(this.pose.at[axis] * size - this.point[axis] * scale[axis], least, most);
		});
		return new Projection(plane, scale, origin);
	}

	/** Takes hold of a point, and moves nothing by doing so. */
	hold(point: Pair, plane: Plane) {
		const [x, y] = this.project(plane).pixelOf(point);
		this.point = point;
		this.pose = { zoom: this.pose.zoom, at: [x / plane.box.width, y / plane.box.height] };
	}

	/** Heads for a pose, or with `jump` goes straight to it. */
	goTo({ zoom = this.aim.zoom, at = MIDDLE }: Partial<Pose>, jump = false) {
		this.aim = { zoom: clamp(zoom, 0, 1), at };
		if (jump) this.pose = this.aim;
	}

	/** A glide over several panels' width would show nothing but empty space. */
	cutIfFar() {
		const { zoom, at } = this.pose;
		if (at.some((share) => Math.abs(share - 0.5) > 1.5)) this.pose = { zoom, at: this.aim.at };
	}

	/** Lets the point stay where it is now. */
	stay() {
		this.goTo({ at: this.pose.at });
	}

	/** Moves at once, by pixels. */
	pan(by: Pair, plane: Plane) {
		this.hold(this.point, plane);
		const { at, zoom } = this.pose;
		this.pose = { zoom, at: [at[0] + by[0] / plane.box.width, at[1] + by[1] / plane.box.height] };
		this.hold(this.point, plane);
		this.stay();
	}

	/** Zooms about its point, which is drawn towards a pixel as it comes closer. */
	zoomBy(ratio: number, towards: Pair, { fit, close, box }: Plane) {
		const range = Math.log(Math.max(close[0] / fit[0], close[1] / fit[1]));
		const pull = Math.max(1 - 1 / ratio, 0);
		const target = [towards[0] / box.width, towards[1] / box.height];
		const zoom = this.aim.zoom + Math.log(ratio) / range;
		const { at } = this.aim;
		this.goTo({
			zoom: zoom < 1e-6 ? 0 : zoom,
			at: each((axis) => clamp(at[axis] + (target[axis] - at[axis]) * pull, EDGE, 1 - EDGE))
		});
	}

	/** Goes a share of the way to its aim. */
	advance(share: number) {
		const { pose, aim } = this;
		const zoom = pose.zoom + (aim.zoom - pose.zoom) * share;
		const at = each((axis) => pose.at[axis] + (aim.at[axis] - pose.at[axis]) * share);
		const off = Math.abs(aim.zoom - zoom) + Math.hypot(aim.at[0] - at[0], aim.at[1] - at[1]);
		this.pose = off < 0.0005 ? aim : { zoom, at };
	}
}
