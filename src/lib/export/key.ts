import { sum } from 'd3';
import { CUT, DROPPED, EXPANDED, REPLACED, SKIPPED, STATUSES, WAITING } from '../trace/trace.ts';
import type { Trace } from '../trace/trace.ts';
import { tagWidth } from '../tree/cards.ts';
import { inkOn } from '../tree/colour.ts';
import { drawDisc, drawDots } from '../tree/discs.ts';
import { ghostColour } from '../tree/edges.ts';
import type { Look } from '../tree/look.ts';
import type { Detail } from '../tree/mark-sizes.ts';

import { stroke, traceBox, write, type Pen } from '../tree/pen.ts';

const SIZE = 11.5;
export const KEY_LINE = 22;
const SPACE = 14;
const SIGN = 19;
const WIDEST_SCALE = 380;

/** Drawn from its left end, on the middle of its line. */
interface Entry {
	width: number;
	draw(pen: Pen, x: number, y: number): void;
}

export interface KeyContents {
	traces: Trace[];
	ghosts: boolean;
	/** That of the picture, whose marks the key repeats. */
	detail: Detail;
	/** How to read a card, if that is to be said. */
	cardKey?: string;
}

/** About right for running text, whose letters are narrower than digits. */
export const textWidth = (text: string, size: number) => tagWidth(text, size) * 0.93;

/** Breaks things of known widths into lines. */
export function wrap<Item>(items: Item[], widthOf: (item: Item) => number, room: number): Item[][] {
	const lines: Item[][] = [];
	for (const item of items) {
		const line = lines.at(-1);
		if (line && sum([...line, item], widthOf) <= room) line.push(item);
		else lines.push([item]);
	}
	return lines;
}

/** The legend of a figure: the colours of f, and the kinds of node that its searches have. */
export class Key {
	readonly lines: Entry[][];

	constructor(
		private readonly look: Look,
		{ traces, ghosts, detail, cardKey }: KeyContents,
		width: number
	) {
		const { palette, text, values } = look;
		const occurs = (status: number) =>
			traces.some(({ nodes, nodeCount }) => nodes.fate.subarray(0, nodeCount).includes(status));
		const roomy = detail === 'cards' || detail === 'numbers';
		const kinds = [EXPANDED, WAITING, ...[REPLACED, DROPPED, SKIPPED, CUT].filter(occurs)];
		const entries = [
			...(values ? [this.scale()] : []),
			...kinds.map((status) =>
				this.entry(
					status === CUT ? text.tree.cutOff : text.names.status[STATUSES[status]],
					(pen, x, y) => {
						if (detail === 'cards' && (status === WAITING || status === CUT)) {
							traceBox(pen, { x, y }, 5.5, 6.5, 2);
							stroke(pen, palette.muted, 1.4, status === CUT ? [1.2, 2.2] : [3, 2]);
						} else if (roomy && (detail === 'numbers' || status === EXPANDED))
							drawDisc(pen, palette, { x, y, radius: 6 }, status, palette.muted, '');
						else drawDots(pen, palette, [{ x, y, radius: 4.5 }], status, palette.muted);
					}
				)
			),
			this.entry(text.legend.current, (pen, x, y) => {
				drawDots(pen, palette, [{ x, y, radius: 3.5 }], EXPANDED, palette.muted);
				traceBox(pen, { x, y }, 6.5);
				stroke(pen, palette.ink, 1.5);
			}),
			this.entry(text.legend.solution, (pen, x, y) => {
				pen.fillStyle = palette.solution;
				pen.fillRect(x - 7, y - 1.5, 14, 3);
			})
		];
		if (ghosts)
			entries.push(
				this.entry(text.tree.ghost, (pen, x, y) =>
					drawDots(pen, palette, [{ x, y, radius: 4.5 }], EXPANDED, ghostColour(palette))
				)
			);
		if (cardKey && detail === 'cards') entries.push(this.entry(cardKey));
		this.lines = wrap(entries, (entry) => entry.width + SPACE, width + SPACE);
	}

	draw(pen: Pen, left: number, top: number) {
		this.lines.forEach((entries, line) => {
			let x = left;
			for (const entry of entries) {
				entry.draw(pen, x, top + (line + 0.5) * KEY_LINE);
				x += entry.width + SPACE;
			}
		});
	}

	private entry(name: string, sign?: Entry['draw']): Entry {
		const { font, muted } = this.look.palette;
		const [indent, widest] = [sign ? SIGN : 0, textWidth(name, SIZE)];
		return {
			width: indent + widest,
			draw(pen, x, y) {
				sign?.(pen, x + 7, y);
				write(pen, name, x + indent, y, {
					font,
					size: SIZE,
					weight: 400,
					colour: muted,
					align: 'start',
					widest: widest + SPACE / 2
				});
			}
		};
	}

	private scale(): Entry {
		const { scale, palette, text } = this.look;
		const { font, ink, dark } = palette;
		const labels = scale.starts.map((start) => text.names.band(start) + (scale.exact ? '' : '+'));
		const needed = Math.max(...labels.map((label) => tagWidth(label, SIZE)));
		const band = Math.min(needed + 4, WIDEST_SCALE / labels.length);
		const every = Math.ceil((needed - 5) / band);
		return {
			width: SPACE + band * labels.length,
			draw(pen, x, y) {
				write(pen, 'f', x + 4, y, { font, size: 14, colour: ink });
				const colours = scale.colours(dark);
				colours.forEach((colour, index) => {
					pen.fillStyle = colour;
					pen.fillRect(x + SPACE + index * band, y - 8, band + 0.5, 16);
				});
				labels.forEach((label, index) => {
					const centre = x + SPACE + (index + 0.5) * band;
					if (index % every === every >> 1)
						write(pen, label, centre, y, { font, size: SIZE - 1, colour: inkOn(colours[index]) });
				});
			}
		};
	}
}
