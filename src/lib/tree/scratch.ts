import type { Column } from '../puzzle/grown.ts';

/** Working arrays kept from frame to frame: fresh megabytes cost more than the work done in them. */
export class Scratch {
	private texture: OffscreenCanvas | undefined;
	private readonly arrays = new Map<string, Column>();

	/** Holds whatever was last written to it. */
	array<Kind extends Column>(
		name: string,
		Type: new (length: number) => Kind,
		length: number
	): Kind {
		let array = this.arrays.get(name);
		if (!array || array.length < length) this.arrays.set(name, (array = new Type(length * 2)));
		return array.subarray(0, length) as Kind;
	}

	canvas(width: number, height: number): OffscreenCanvas {
		const canvas = (this.texture ??= new OffscreenCanvas(width, height));
		if (canvas.width !== width || canvas.height !== height)
			Object.assign(canvas, { width, height });
		return canvas;
	}
}
