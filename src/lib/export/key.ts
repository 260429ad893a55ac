import type { Dictionary } from '../text/index.ts';
import { CUT, EXPANDED, REPLACED, WAITING } from '../trace/trace.ts';
import { drawAlike, SOLUTION } from '../tree/dots.ts';
import type { FScale } from '../tree/f-scale.ts';
import type { Palette } from '../tree/palette.ts';
import type { Pen } from '../tree/pen.ts';

export const KEY_WIDTH = 620;
export const KEY_HEIGHT = 82;
const MOST_LABELS = 17;

interface Lettering {
	size: number;
	colour: string;
	font: string;
	weight?: number;
	widest?: number;
	align?: CanvasTextAlign;
}

export function label(pen: Pen, text: string, x: number, y: number, lettering: Lettering) {
	const { size, colour, font, weight = 400, widest, align = 'start' } = lettering;
	pen.font = `${weight} ${size}px ${font}`;
	pen.fillStyle = colour;
	pen.textAlign = align;
	pen.fillText(text, x, y, widest);
	pen.textAlign = 'center';
}

/** The legend of an exported figure: the colours of f, and the kinds of node. */
export function drawKey(
	pen: Pen,
	left: number,
	top: number,
	scale: FScale,
	palette: Palette,
	{ names, legend }: Dictionary,
	cardKey: string
) {
	const lettering = { size: 12, colour: palette.muted, font: palette.font };
	const { starts, exact } = scale;
	const bandWidth = Math.min((KEY_WIDTH - 20) / starts.length, 60);
	label(pen, 'f', left + 4, top + 19, { ...lettering, size: 15, weight: 600, colour: palette.ink });
	starts.forEach((f, band) => {
		const x = left + 20 + band * bandWidth;
		pen.fillStyle = String(palette.bands[band]);
		pen.fillRect(x, top + 8, bandWidth + 0.5, 12);
		if (band % Math.ceil(starts.length / MOST_LABELS) === 0)
			label(pen, names.band(f), x + (exact ? bandWidth / 2 : 0), top + 34, {
				...lettering,
				align: 'center'
			});
	});
	label(pen, cardKey, left, top + 80, { ...lettering, widest: KEY_WIDTH });
	const kinds: [number, string][] = [
		[EXPANDED, names.status.expanded],
		[WAITING, names.status.waiting],
		[REPLACED, names.status.replaced],
		[CUT, names.status.cut],
		[SOLUTION, legend.solution],
		[WAITING, legend.current]
	];
	const room = KEY_WIDTH / kinds.length;
	kinds.forEach(([status, name], index) => {
		const [x, y] = [left + 8 + index * room, top + 54];
		const isCurrent = index === kinds.length - 1;
		drawAlike(
			pen,
			palette,
			[{ x, y, radius: isCurrent ? 7.5 : 4.5 }],
			status,
			isCurrent ? palette.ink : palette.muted
		);
		if (isCurrent) drawAlike(pen, palette, [{ x, y, radius: 3.5 }], EXPANDED, palette.muted);
		label(pen, name, x + 12, y + 4, { ...lettering, widest: room - 24 });
	});
}
