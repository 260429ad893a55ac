import { readPalette } from '../../tree/palette.ts';
import type { CameraMode } from '../../tree/camera.ts';
import type { Mark, RunNode } from './inspection.svelte.ts';
import type { Lab } from './lab.svelte.ts';
import type { Run } from './run.svelte.ts';

export type Detail = 'cards' | 'numbers' | 'dots' | 'edges';

export interface NodeRef {
	panel: number;
	path: string;
}

export interface CameraView extends NodeRef {
	zoom: number;
	x: number;
	y: number;
	follow: boolean;
}

type Controls = Record<'zoomIn' | 'zoomOut' | 'fit' | 'follow', () => void> & { mode: CameraMode };

/** What the trees of one lab show, and how they are looked at. */
export class LabMap {
	textSize = $state(10);
	mark = $state.raw<Mark | null>(null);
	hovered = $state.raw<RunNode | null>(null);
	cameras = $state.raw<CameraView[]>([]);
	selection = $state.raw<NodeRef | null>(null);
	readonly hasGhosts: boolean = false;
	private readonly pickListeners = new Set<(picked: RunNode) => void>();

	constructor(private readonly lab: Lab) {}

	get scale() {
		return this.lab.searches.scale;
	}

	colourOf(f: number): string {
		return String(this.scale?.colours(this.lab.dark)[this.scale.bandOf(f)]);
	}

	detail(run: Run): Detail {
		return this.cardsFit(run, 500, 400) ? 'cards' : 'dots';
	}

	cardsFit(run: Run, width: number, height: number): boolean {
		const step = this.lab.drawnStep(run);
		return step * 60 < width && (run.trace.steps.depth[step] + 1) * 72 < height;
	}

	camera(run: Run): Controls {
		const nothing = () => void run;
		return { mode: 'fit', zoomIn: nothing, zoomOut: nothing, fit: nothing, follow: nothing };
	}

	onpick(listener: (picked: RunNode) => void) {
		this.pickListeners.add(listener);
		return () => void this.pickListeners.delete(listener);
	}

	figureStyle(element: HTMLElement) {
		const { searches, dark, text, inspection } = this.lab;
		const scale = searches.scale as NonNullable<typeof searches.scale>;
		return { scale, palette: readPalette(element, scale, dark), text, ghosts: inspection.ghosts };
	}

	close() {
		this.pickListeners.clear();
	}
}
