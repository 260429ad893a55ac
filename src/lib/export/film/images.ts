import { Zip, ZipPassThrough } from 'fflate';
import { pngOf } from '../drawing.ts';
import { FULL_HD, Screen, type Encoder } from './film.ts';

/** A ZIP of the shots, named so that they sort in order. */
export const encode: Encoder = async (shots, studio) => {
	const screen = new Screen(studio, FULL_HD);
	const parts: BlobPart[] = [];
	// Copying all the bytes into one blob at the end would stall the page.
	const zip = new Zip((_, bytes) => parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>])));
	const playing = screen.play(shots);
	for (let step = 0; !(await playing.next()).done; step++) {
		const file = new ZipPassThrough(`step-${String(step).padStart(3, '0')}.png`);
		zip.add(file);
		file.push(new Uint8Array(await (await pngOf(screen.canvas)).arrayBuffer()), true);
	}
	zip.end();
	return { extension: 'zip', parts };
};
