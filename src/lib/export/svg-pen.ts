import { pathRound } from 'd3';
import type { Pen } from '../tree/pen.ts';
import { escapeMarkup } from '../text/markup.ts';

const tag = (name: string, attributes: Record<string, string | number | false>, text?: string) =>
	`<${name}${Object.entries(attributes)
		.filter(([, value]) => value !== false)
		.map(
			([key, value]) =>
				` ${key}="${escapeMarkup(String(typeof value === 'number' ? +value.toFixed(2) : value))}"`
		)
		.join('')}${text === undefined ? '/>' : `>${escapeMarkup(text)}</${name}>`}`;

/** Writes as SVG what would be drawn on a canvas. */
export class SvgPen implements Pen {
	fillStyle: Pen['fillStyle'] = '';
	strokeStyle: Pen['strokeStyle'] = '';
	lineWidth = 1;
	globalAlpha = 1;
	font = '';
	textAlign: CanvasTextAlign = 'center';
	private dashes = '';
	private path = pathRound(1);
	private readonly elements: string[] = [];
	private groups = 0;
	private readonly saved: number[] = [];

	/** `measure` gives the width of a text in a font. */
	constructor(private readonly measure: (text: string, font: string) => number) {}

	beginPath() {
		this.path = pathRound(1);
	}
	moveTo(x: number, y: number) {
		this.path.moveTo(x, y);
	}
	lineTo(x: number, y: number) {
		this.path.lineTo(x, y);
	}
	bezierCurveTo(...points: Parameters<Pen['bezierCurveTo']>) {
		this.path.bezierCurveTo(...points);
	}
	arc(...circle: Parameters<Pen['arc']>) {
		this.path.arc(...circle);
	}

	roundRect(x: number, y: number, width: number, height: number, radii: number | number[]) {
		const corners = [
			[x, y],
			[x + width, y],
			[x + width, y + height],
			[x, y + height]
		];
		this.path.moveTo(x, y + height / 2);
		corners.forEach(([cornerX, cornerY], index) => {
			const [nextX, nextY] = corners[(index + 1) % 4];
			const radius = Math.min(Array.isArray(radii) ? radii[index] : radii, width / 2, height / 2);
			this.path.arcTo(cornerX, cornerY, nextX, nextY, radius);
		});
		this.path.closePath();
	}

	setLineDash(dashes: Iterable<number>) {
		this.dashes = [...dashes].join(' ');
	}

	translate(x: number, y: number) {
		this.transform(`translate(${x} ${y})`);
	}

	scale(x: number, y: number) {
		this.transform(`scale(${x} ${y})`);
	}

	save() {
		this.saved.push(this.groups);
	}

	restore() {
		for (const kept = this.saved.pop() ?? 0; this.groups > kept; this.groups--)
			this.elements.push('</g>');
	}

	fill() {
		this.add('path', { d: String(this.path), fill: String(this.fillStyle) });
	}

	stroke() {
		this.add('path', {
			d: String(this.path),
			fill: 'none',
			stroke: String(this.strokeStyle),
			'stroke-width': this.lineWidth,
			'stroke-dasharray': this.dashes || false
		});
	}

	fillRect(x: number, y: number, width: number, height: number) {
		this.add('rect', { x, y, width, height, fill: String(this.fillStyle) });
	}

	fillText(text: string, x: number, y: number, widest = Infinity) {
		const [, weight, size] = /^(\d+) ([\d.]+)px/.exec(this.font) ?? [];
		const squeezed = this.measure(text, this.font) > widest;
		this.add(
			'text',
			{
				x,
				y,
				fill: String(this.fillStyle),
				'font-size': size,
				'font-weight': weight,
				'text-anchor': this.textAlign === 'center' ? 'middle' : this.textAlign,
				textLength: squeezed && widest,
				lengthAdjust: squeezed && 'spacingAndGlyphs'
			},
			text
		);
	}

	toDocument(width: number, height: number, font: string, title: string): string {
		return [
			`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${escapeMarkup(font)}" stroke-linejoin="round">`,
			tag('title', {}, title),
			...this.elements,
			`${'</g>'.repeat(this.groups)}</svg>\n`
		].join('\n');
	}

	private transform(how: string) {
		this.elements.push(`<g transform="${how}">`);
		this.groups++;
	}

	private add(name: string, attributes: Parameters<typeof tag>[1], text?: string) {
		if (attributes.d !== '')
			this.elements.push(
				tag(name, { ...attributes, opacity: this.globalAlpha < 1 && this.globalAlpha }, text)
			);
	}
}
