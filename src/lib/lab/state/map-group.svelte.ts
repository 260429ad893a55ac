import type { CameraView } from '../../settings/view.ts';
import { addressOf } from '../../trace/relatives.ts';
import type { CameraMode } from '../../tree/camera.ts';
import { MapView } from '../../tree/map-view.ts';
import type { Picture } from '../../tree/picture.ts';
import type { Pair } from '../../tree/plane.ts';
import type { Scheduler } from '../../tree/scheduler.ts';
import type { Run } from './run.svelte.ts';

/** A gesture has come to rest after this long. */
const REST_MS = 160;

/** The panels that share one map, and so one camera. Here `panel` counts within the group. */
export class MapGroup {
	readonly view: MapView;
	/** What each panel last drew. */
	pictures = $state.raw<(Picture | undefined)[]>([]);
	mode = $state<CameraMode>('fit');
	/** The lab's record of the camera, as this group last took it or gave it. */
	private recorded: CameraView | undefined;
	private resting: ReturnType<typeof setTimeout> | undefined;

	constructor(
		readonly runs: Run[],
		scheduler: Scheduler,
		private readonly record: (view: CameraView | null) => CameraView | undefined
	) {
		this.view = new MapView(
			runs.map((run) => run.trace),
			scheduler
		);
	}

	pictureOf(run: Run): Picture | undefined {
		return this.pictures[this.runs.indexOf(run)];
	}

	drew(picture: Picture) {
		this.pictures = Object.assign([...this.pictures], { [picture.member]: picture });
	}

	/** Follows the lab's record, unless it is this group's own news. */
	adopt(recorded: CameraView | undefined, panel: number) {
		if (recorded === this.recorded) return;
		this.recorded = recorded;
		this.view.steering.view = recorded ? { ...recorded, panel } : null;
		this.moved();
	}

	look(view: CameraView | null) {
		this.view.steering.view = view;
		this.moved();
		this.report();
	}

	follow(run: Run) {
		const { view } = this.view.steering;
		const picture = this.pictureOf(run);
		if (view?.follow && picture) {
			const path = addressOf(run.trace, run.trace.currentAt(picture.moment.step));
			this.look({ ...view, panel: picture.member, path, follow: false });
		} else this.look({ ...this.viewOf(run, '', view?.zoom ?? 1), follow: true });
	}

	/** Brings a node into view; with `close`, near enough to read its card. */
	reveal(run: Run, node: number, close: boolean) {
		const zoom = close ? 1 : this.view.steering.view?.zoom;
		if (zoom) this.look(this.viewOf(run, addressOf(run.trace, node), zoom));
	}

	zoom(run: Run, ratio: number, towards: Pair, about?: Pair) {
		const picture = this.pictureOf(run);
		if (picture) this.view.steering.zoom(picture, ratio, towards, about);
		this.moved(() => this.report());
	}

	pan(run: Run, by: Pair) {
		const { steering } = this.view;
		const picture = this.pictureOf(run);
		if (!picture) return;
		steering.pan(picture, by);
		this.moved(() => {
			// Its node may be out of view by now.
			const latest = this.pictureOf(run) ?? picture;
			const { width, height } = latest.survey.projection;
			if (steering.mode === 'free') steering.grab(latest, [width / 2, height / 2]);
			this.report();
		});
	}

	private viewOf(run: Run, path: string, zoom: number): CameraView {
		return { panel: this.runs.indexOf(run), path, zoom, x: 0.5, y: 0.5, follow: false };
	}

	private moved(atRest?: () => void) {
		this.mode = this.view.steering.mode;
		this.view.redraw();
		clearTimeout(this.resting);
		if (atRest) this.resting = setTimeout(atRest, REST_MS);
	}

	private report() {
		this.recorded = this.record(this.view.steering.view);
	}
}
