import { sameBoard, type Board } from '../../puzzle/board.ts';
import type { CameraView, NodeRef } from '../../settings/view.ts';
import { TEXT_SIZE } from '../../tree/card-size.ts';
import { FScale } from '../../tree/f-scale.ts';
import { groupsOf, sharedDepths } from '../../tree/grouping.ts';
import { planeFor, type Style } from '../../tree/look.ts';
import type { MapInput } from '../../tree/map-view.ts';
import { readPalette } from '../../tree/palette.ts';
import type { Mark, RunNode } from './inspection.svelte.ts';
import type { Lab } from './lab.svelte.ts';
import { MapGroup } from './map-group.svelte.ts';
import type { Run } from './run.svelte.ts';
import { system } from './system.svelte.ts';

const ZOOM_STEP = 3;

/** What the trees of one lab show, and how they are looked at. */
export class LabMap {
	/** The smallest text in the picture, in pixels. Everything else scales with it. */
	textSize = $state(TEXT_SIZE);
	/** A node that is marked along with its path, apart from the selection. */
	mark = $state.raw<Mark | null>(null);
	hovered = $state.raw<RunNode | null>(null);
	/** They lapse with the start that they were set for. */
	private views = $state.raw<{ start?: Board; cameras: CameraView[] }>({ cameras: [] });
	private pickListeners: ((picked: RunNode) => void)[] = [];
	private lastGroups: MapGroup[] = [];
	private lastSteps: number[] = [];
	private lastScale: FScale | null = null;

	constructor(private readonly lab: Lab) {}

	readonly layout = $derived.by(() => this.lab.plan?.layout ?? 'auto');
	/** Forced colours overrule the lab's theme. */
	readonly dark = $derived.by(() => (this.forced ? system.dark : this.lab.dark));
	/** The same list while they hold, as they do past the end of a record, so that nothing is drawn again. */
	private readonly steps = $derived.by(() => {
		const steps = this.lab.runs.map((run) => this.lab.drawnStep(run));
		return `${steps}` === `${this.lastSteps}` ? this.lastSteps : (this.lastSteps = steps);
	});

	private readonly groups = $derived.by(() => {
		const { runs, scheduler } = this.lab;
		for (const run of runs) void run.lastStep;
		const traces = runs.map((run) => run.trace);
		return (this.lastGroups = groupsOf(traces, this.layout).map((indices) => {
			const members = indices.map((index) => runs[index]);
			const same = (group: MapGroup) =>
				group.runs.length === members.length && group.runs.every((run, at) => run === members[at]);
			return (
				this.lastGroups.find(same) ??
				new MapGroup(members, scheduler, (view) => this.record(members, view))
			);
		}));
	});

	/** The colours of the values on screen. It is the same object for as long as they hold. */
	readonly scale = $derived.by(() => {
		for (const run of this.lab.runs) void run.lastStep;
		const traces = this.lab.runs.map((run) => run.trace);
		if (this.steps.every((step) => step < 0)) return this.lastScale;
		const scale = new FScale(traces, this.steps);
		return this.lastScale?.sameAs(scale) ? this.lastScale : (this.lastScale = scale);
	});

	readonly hasGhosts = $derived(
		this.groups.some(({ pictures }) => pictures.some((picture) => picture?.count.ghosts))
	);

	private readonly style: Style = $derived.by(() => {
		const { text, inspection, plan, lines, runs, settings } = this.lab;
		const { discarded, byTiles } = inspection;
		// Nodes go by name wherever a sentence about the step can be on screen.
		const told = plan?.mode === 'present' ? runs.length === 1 && !settings.tour : inspection.open;
		const named = told || lines.active;
		return { text, discarded, named, byTiles, values: plan?.values !== 'hidden' };
	});

	get forced() {
		return system.forcedColours;
	}

	/** One for each map that is zoomed. */
	get cameras(): CameraView[] {
		const [{ start, cameras }, { plan }] = [this.views, this.lab];
		return !start || (plan && sameBoard(start, plan.start)) ? cameras : [];
	}
	set cameras(cameras) {
		this.views = { start: this.lab.plan?.start, cameras: cameras.map((view) => ({ ...view })) };
	}

	get selection(): NodeRef | null {
		return this.lab.inspection.address;
	}
	set selection(address) {
		this.lab.inspection.address = address;
	}

	groupOf(run: Run): MapGroup | undefined {
		return this.groups.find((group) => group.runs.includes(run));
	}

	/** Null until there is something to draw. */
	inputFor(group: MapGroup): MapInput | null {
		const { lab, scale } = this;
		// A picture without them would be replaced at once.
		if (group.runs.some((run) => run.aboutToShow)) return null;
		return (
			scale && {
				...this.style,
				scale,
				steps: group.runs.map((run) => this.steps[lab.runs.indexOf(run)]),
				ends: group.runs.map((run) => lab.lines.shown(run)?.nodeEnd),
				complete: group.runs.every((run) => run.recorded),
				rings: this.layout === 'rings',
				leastDepth: this.leastDepth(group.runs[0]),
				animate: lab.animates
			}
		);
	}

	/** Brings a group's camera in line with `cameras`. */
	steer(group: MapGroup) {
		const memberOf = ({ panel }: CameraView) => group.runs.indexOf(this.lab.runs[panel]);
		const view = this.cameras.find((view) => memberOf(view) >= 0);
		group.adopt(view, view ? memberOf(view) : 0);
	}

	colourOf(f: number): string {
		const { scale } = this;
		return scale ? scale.colours(this.dark)[scale.bandOf(f)] : '#808080';
	}

	detail(run: Run) {
		return this.groupOf(run)?.pictureOf(run)?.survey.detail ?? 'cards';
	}

	/** Whether the whole of a run's tree would be drawn as cards in a box of this size. */
	cardsFit(run: Run, width: number, height: number): boolean {
		const survey = this.groupOf(run)?.pictureOf(run)?.survey;
		const card = survey?.projection.plane.box.card;
		if (!card) return true;
		const unit = this.textSize / TEXT_SIZE;
		const layout = survey.layout.motion?.rest ?? survey.layout;
		const box = { width: width / unit, height: height / unit, card };
		const plane = planeFor(layout, box, this.layout === 'rings', this.leastDepth(run));
		return plane.cardWidth(plane.fit) >= card.least;
	}

	camera(run: Run) {
		const group = this.groupOf(run);
		return {
			mode: group?.mode ?? 'fit',
			zoomIn: () => this.zoomBy(run, ZOOM_STEP),
			zoomOut: () => this.zoomBy(run, 1 / ZOOM_STEP),
			fit: () => group?.look(null),
			follow: () => group?.follow(run)
		};
	}

	/** Returns a function that stops listening. */
	onpick(listener: (picked: RunNode) => void): () => void {
		this.pickListeners.push(listener);
		return () => (this.pickListeners = this.pickListeners.filter((other) => other !== listener));
	}

	picked(picked: RunNode) {
		for (const listener of this.pickListeners) listener(picked);
	}

	/** What a figure needs to look like the screen. `element` is any inside the theme. */
	figureStyle(element: HTMLElement) {
		const palette = readPalette(element, this.dark);
		return { ...this.style, layout: this.layout, palette };
	}

	close() {
		this.pickListeners = [];
	}

	private leastDepth(run: Run): number {
		if (this.layout !== 'separate') return 0;
		const { runs } = this.lab;
		const depths = runs.map(({ trace }, index) => trace.steps.depth[this.steps[index]] ?? 0);
		return sharedDepths(depths)[runs.indexOf(run)];
	}

	/** The middle of a tree is often empty, so a first zoom heads for the node that matters. */
	private zoomBy(run: Run, ratio: number) {
		const group = this.groupOf(run);
		const picture = group?.pictureOf(run);
		if (!group || !picture) return;
		const { survey, trace, moment } = picture;
		const { selection } = this.lab.inspection;
		const { width, height } = survey.projection;
		const spot = [selection?.run === run ? selection.node : -1, trace.currentAt(moment.step)]
			.filter((node) => trace.isShown(node, moment.step))
			.map((node) => survey.spotOf(picture.map.placeOf(picture.member, node)))
			.find((spot) => survey.sees(spot));
		group.zoom(run, ratio, [width / 2, height / 2], spot && [spot.x, spot.y]);
	}

	private record(members: Run[], view: CameraView | null): CameraView | undefined {
		const { runs, plan } = this.lab;
		if (!members.every((run) => runs.includes(run))) return;
		const others = this.cameras.filter(
			({ panel }) => runs[panel] && !members.includes(runs[panel])
		);
		const own = view ? { ...view, panel: runs.indexOf(members[view.panel]) } : undefined;
		this.views = { start: plan?.start, cameras: own ? [...others, own] : others };
		return own;
	}
}
