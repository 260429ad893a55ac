import type { Job } from '../../puzzle/job.ts';
import { penFor, type Pen } from '../../tree/pen.ts';

/** In CSS pixels. */
export const SLIDE = { width: 1280, height: 720 };
export const FULL_HD = 1.5;
/** Every shot lasts a whole number of these. A GIF counts in hundredths of a second. */
export const TICKS_PER_SECOND = 20;

export interface Shot {
	ticks: number;
	draw(pen: Pen): Job;
}

/** Where a file is made. Once the visitor cancels, `run` rejects. */
export interface Studio {
	run<Value>(job: Job<Value>): Promise<Value>;
	progress(share: number): void;
}

export interface Encoded {
	extension: string;
	parts: BlobPart[];
}

export type Encoder = (shots: Shot[], studio: Studio) => Promise<Encoded>;

/** One canvas, on which the shots are drawn in turn. */
export class Screen {
	readonly canvas = document.createElement('canvas');
	readonly context: CanvasRenderingContext2D;

	constructor(
		private readonly studio: Studio,
		private readonly pixelRatio: number
	) {
		this.context = this.canvas.getContext('2d', {
			willReadFrequently: true
		}) as CanvasRenderingContext2D;
		penFor(this.canvas, SLIDE, pixelRatio);
	}

	show(shot: Shot) {
		return this.studio.run(shot.draw(penFor(this.canvas, SLIDE, this.pixelRatio)));
	}

	async *play(shots: Shot[]) {
		for (const [index, shot] of shots.entries()) {
			await this.show(shot);
			yield shot;
			this.studio.progress((index + 1) / shots.length);
		}
	}
}
