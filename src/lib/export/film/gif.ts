import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { Screen, SLIDE, TICKS_PER_SECOND, type Encoder } from './film.ts';

/** The palette's last entry marks a pixel as unchanged. */
const MOST_COLOURS = 255;
const KEEP_PREVIOUS_FRAME = 1;
/** The shares of the film at which its colours are sampled. */
const SAMPLES = [0, 0.25, 0.5, 0.75, 1];
/** Of their pixels, as all would stall the page. It does not divide the width, so every column is met. */
const SAMPLE_EVERY = 3;

/** One palette serves the whole film, so that a frame need hold only the pixels that changed. */
export const encode: Encoder = async (shots, studio) => {
	const { width, height } = SLIDE;
	const screen = new Screen(studio, 1);
	const pixels = () => screen.context.getImageData(0, 0, width, height).data;

	const samples = new Uint32Array((SAMPLES.length * width * height) / SAMPLE_EVERY);
	let sampled = 0;
	for (const share of SAMPLES) {
		await screen.show(shots[Math.round(share * (shots.length - 1))]);
		const rgba = new Uint32Array(pixels().buffer);
		for (let at = 0; at < rgba.length; at += SAMPLE_EVERY) samples[sampled++] = rgba[at];
	}
	const colours = quantize(new Uint8ClampedArray(samples.buffer), MOST_COLOURS);
	const unchanged = colours.length;

	const gif = GIFEncoder();
	let before: Uint8Array | undefined;
	for await (const { ticks } of screen.play(shots)) {
		const indices = applyPalette(pixels(), colours);
		gif.writeFrame(before ? changes(before, indices, unchanged) : indices, width, height, {
			palette: before ? undefined : [...colours, [0, 0, 0]],
			delay: (1000 * ticks) / TICKS_PER_SECOND,
			transparent: before !== undefined,
			transparentIndex: unchanged,
			dispose: KEEP_PREVIOUS_FRAME
		});
		before = indices;
	}
	gif.finish();
	return { extension: 'gif', parts: [gif.bytes()] };
};

/** Overwrites `before`. */
function changes(before: Uint8Array, after: Uint8Array, unchanged: number) {
	for (let at = 0; at < after.length; at++)
		before[at] = before[at] === after[at] ? unchanged : after[at];
	return before;
}
