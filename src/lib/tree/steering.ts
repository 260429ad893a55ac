import type { CameraView } from '../settings/view.ts';
import { addressOf } from '../trace/relatives.ts';
import { NO_PLACE, type Atlas } from './atlas.ts';
import { Camera, type CameraMode } from './camera.ts';
import { siteOf, type Layout } from './layout.ts';
import type { Picture } from './picture.ts';
import type { Pair, Plane } from './plane.ts';

import type { Moment, TraceMap } from './trace-map.ts';

function pointOf(layout: Layout, plane: Plane, place: number): Pair {
	const site = siteOf(layout, place);
	return [plane.u(...site), plane.v(...site)];
}

/** Ties a map's camera to a node, wherever the layout takes it. Panels count within the map. */
export class Steering {
	readonly camera = new Camera();
	private anchor = { panel: 0, path: '' };
	private following = false;
	private held: { atlas: Atlas; place: number } | null = null;

	get mode(): CameraMode {
		return this.following ? 'follow' : this.camera.aim.zoom > 0 ? 'free' : 'fit';
	}

	/** Null while the whole map is in view. */
	get view(): CameraView | null {
		const { zoom, at } = this.camera.aim;
		if (this.mode === 'fit') return null;
		return { ...this.anchor, zoom, x: at[0], y: at[1], follow: this.following };
	}

	set view(view: CameraView | null) {
		this.following = view?.follow ?? false;
		if (view) {
			this.anchor = { panel: view.panel, path: view.path };
			this.camera.goTo({ zoom: view.zoom, at: [view.x, view.y] }, this.held === null);
		} else this.camera.goTo({ zoom: 0, at: this.camera.aim.at });
	}

	/** Zooms towards a pixel, about the node that is nearest to it. */
	zoom(picture: Picture, ratio: number, towards: Pair, about = towards) {
		if (!this.following) this.grab(picture, about);
		const { plane, width, height } = picture.survey.projection;
		this.camera.zoomBy(ratio, this.following ? [width / 2, height / 2] : towards, plane);
		if (this.camera.aim.zoom === 0) this.following = false;
	}

	pan(picture: Picture, by: Pair) {
		if (this.mode === 'fit') return;
		this.following = false;
		this.camera.pan(by, picture.survey.projection.plane);
	}

	/** The view around the node that is nearest to a pixel of any picture of this map. */
	viewNear(picture: Picture, pixel: Pair): CameraView | null {
		const found = this.nodeNear(picture, pixel);
		return found && { ...found.anchor, zoom: this.camera.aim.zoom, x: 0.5, y: 0.5, follow: false };
	}

	/** Takes hold of the node that is nearest to a pixel, where it is. */
	grab(picture: Picture, pixel: Pair) {
		const found = this.nodeNear(picture, pixel);
		if (!found || (found.place === this.held?.place && this.mode !== 'fit')) return;
		const { layout, projection, atlas } = picture.survey;
		this.anchor = found.anchor;
		this.held = { atlas, place: found.place };
		this.camera.hold(pointOf(layout, projection.plane, found.place), projection.plane);
		this.camera.stay();
	}

	/** Before each frame: finds its node in the layout, and goes a share of the way to it. */
	advance(map: TraceMap, moments: Moment[], layout: Layout, plane: Plane, share: number) {
		const { camera, held } = this;
		const { panel, path } = this.anchor;
		const { step } = moments[panel];
		const place =
			this.following && step >= 0
				? map.placeOf(panel, map.traces[panel].currentAt(step))
				: map.placeNear(panel, path, moments[panel]);
		if (held?.atlas === map.atlas && held.place !== place) {
			if (map.census.all.has(held.place)) camera.point = pointOf(layout, plane, held.place);
			camera.hold(pointOf(layout, plane, place), plane);
			camera.cutIfFar();
		} else camera.point = pointOf(layout, plane, place);
		this.held = { atlas: map.atlas, place };
		camera.advance(share);
	}

	/** One of the panel's own nodes, or failing that a ghost. */
	private nodeNear(picture: Picture, [x, y]: Pair) {
		let place = picture.placeNear(x, y, Infinity, false);
		if (place === NO_PLACE) place = picture.placeNear(x, y, Infinity, true);
		const holder = picture.holderOf(place);
		if (!holder) return null;
		const path = addressOf(picture.map.traces[holder.member], holder.node);
		return { place, anchor: { panel: holder.member, path } };
	}
}
