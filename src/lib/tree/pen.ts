/** The part of a canvas's context that trees are drawn with, so that SVG can stand in for it. */
export type Pen = Pick<
	CanvasRenderingContext2D,
	| 'beginPath'
	| 'moveTo'
	| 'lineTo'
	| 'bezierCurveTo'
	| 'arc'
	| 'rect'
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
> & {
	roundRect(x: number, y: number, width: number, height: number, radii: number | number[]): void;
	/** Only a canvas takes the texture of a dense tree. */
	drawImage?: CanvasRenderingContext2D['drawImage'];
	imageSmoothingEnabled?: boolean;
};

/** Sizes and clears a canvas, and scales its context to CSS pixels. */
export function penFor(
	canvas: HTMLCanvasElement,
	size: { width: number; height: number },
	pixelRatio: number
): Pen {
	const [width, height] = [size.width, size.height].map((side) => Math.round(side * pixelRatio));
	if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
	const context = canvas.getContext('2d') as CanvasRenderingContext2D;
	context.reset();
	context.scale(pixelRatio, pixelRatio);
	context.textAlign = 'center';
	context.lineJoin = 'round';
	return context;
}
