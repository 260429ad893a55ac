/** The part of a canvas's context that trees are drawn with, so that SVG can stand in for it. */
export type Pen = Pick<
	CanvasRenderingContext2D,
	| 'beginPath'
	| 'moveTo'
	| 'lineTo'
	| 'bezierCurveTo'
	| 'arc'
	| 'fill'
	| 'stroke'
	| 'fillRect'
	| 'fillText'
	| 'setLineDash'
	| 'fillStyle'
	| 'strokeStyle'
	| 'lineWidth'
	| 'globalAlpha'
	| 'font'
	| 'textAlign'
	| 'translate'
	| 'scale'
	| 'save'
	| 'restore'
> & {
	roundRect(x: number, y: number, width: number, height: number, radii: number | number[]): void;
	/** Only a canvas takes the texture of a dense tree. */
	drawImage?: CanvasRenderingContext2D['drawImage'];
};

/** Sizes and clears a canvas, and scales its context to the units of `size`. */
export function penFor(
	canvas: HTMLCanvasElement | OffscreenCanvas,
	size: { width: number; height: number },
	pixelRatio: number
): Pen {
	const [width, height] = [size.width, size.height].map((side) => Math.round(side * pixelRatio));
	if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
	const context = canvas.getContext('2d') as CanvasRenderingContext2D;
	context.resetTransform();
	context.clearRect(0, 0, width, height);
	context.scale(pixelRatio, pixelRatio);
	context.lineJoin = 'round';
	return context;
}

export interface Lettering {
	font: string;
	size: number;
	colour: string;
	weight?: number;
	align?: CanvasTextAlign;
	widest?: number;
}

/** Writes text with the middle of its digits at height `y`. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering) {
	const { font, colour, weight = 600, align = 'center', widest } = lettering;
	// Half-pixel sizes keep the glyph cache useful while nodes are changing size.
	const size = Math.round(lettering.size * 2) / 2;
	pen.font = `${weight} ${size}px ${font}`;
	pen.textAlign = align;
	pen.fillStyle = colour;
	pen.fillText(text, x, y + size * 0.36, widest);
}

export function fill(pen: Pen, colour: string) {
	pen.fillStyle = colour;
	pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, dashes?: number[]) {
	pen.strokeStyle = colour;
	pen.lineWidth = width;
	if (dashes) pen.setLineDash(dashes);
	pen.stroke();
	if (dashes) pen.setLineDash([]);
}

/** Begins a path with a rounded box around (x, y). */
export function traceBox(
	pen: Pen,
	{ x, y }: { x: number; y: number },
	halfWidth: number,
	halfHeight = halfWidth,
	corner = halfHeight
) {
	pen.beginPath();
	// A node that is only beginning to grow is thinner than its own outline.
	if (corner >= 0)
		pen.roundRect(x - halfWidth, y - halfHeight, halfWidth * 2, halfHeight * 2, corner);
}
