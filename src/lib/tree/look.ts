import type { Dictionary } from '../text/index.ts';
import type { Trace } from '../trace/trace.ts';
import { CardSize } from './card-size.ts';
import { FlatPlane } from './flat-plane.ts';
import type { FScale } from './f-scale.ts';
import { siteOf, siteOfStub, type Layout } from './layout.ts';
import type { Palette } from './palette.ts';
import type { Box, Plane } from './plane.ts';
import { RingPlane } from './ring-plane.ts';

/** How the visitor wants trees drawn, on the screen and in exports alike. */
export interface Style {
	text: Dictionary;
	/** Whether small trees show the children that were discarded. */
	discarded: boolean;
	/** Whether a card's one number is its name, or else the step that expanded it. */
	named: boolean;
	/** Whether g, h and f are shown. */
	values: boolean;
	/** Whether moves are read as the tiles' rather than the blank's. */
	byTiles: boolean;
}

export interface Look extends Style {
	scale: FScale;
	palette: Palette;
}

/** A node's f as it is written on a disc. */
export const labelOf = (f: number, text: Dictionary) => text.names.band(Math.round(f * 10) / 10);

export function labelLength({ scale, text, values }: Omit<Look, 'palette'>): number {
	return values ? labelOf(Math.floor(scale.most), text).length + (scale.whole ? 0 : 1.5) : 0;
}

/** Cards wide enough for most of the sums that the traces have by now. */
export function cardSizeFor(traces: Trace[], look: Omit<Look, 'palette'>): CardSize {
	const digits = labelLength(look);
	const adds = traces.some((trace) => trace.facts.ranksBy === 'f');
	const weighs = traces.some(({ task }) => task.weight !== 1);
	const length = adds ? 2 * digits + (look.scale.most < 20 ? 3 : 4) + (weighs ? 2 : 0) : digits + 2;
	return new CardSize(traces[0].task.start, digits && length);
}

/** `leastDepth`: the depth that a flat tree is to leave room for. */
export function planeFor(layout: Layout, box: Box, rings: boolean, leastDepth = 0): Plane {
	const { spans, depths, small } = layout;
	if (rings) {
		const sites = small && [
			...small.places.map((place) => siteOf(layout, place)),
			...small.stubs.map((stub) => siteOfStub(layout, stub))
		];
		return new RingPlane(layout, box, sites);
	}
	const deepened = depths.length > 1 ? depths : [Math.max(depths[0], leastDepth)];
	return new FlatPlane({ spans, depths: deepened }, box);
}
