import {
	BufferTarget,
	CanvasSource,
	getFirstEncodableVideoCodec,
	Mp4OutputFormat,
	Output,
	QUALITY_HIGH,
	WebMOutputFormat
} from 'mediabunny';
import { ExportFailure } from '../failure.ts';
import { FULL_HD, Screen, TICKS_PER_SECOND, type Encoder } from './film.ts';

/** H.264 in MP4 plays in every version of PowerPoint; WebM only in recent ones. */
export const encode: Encoder = async (shots, studio) => {
	const screen = new Screen(studio, FULL_HD);
	const { width, height } = screen.canvas;
	const quality = QUALITY_HIGH;
	const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], {
		width,
		height,
		quality
	});
	if (!codec) throw new ExportFailure('no-encoder');

	const format =
		codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
	const output = new Output({ format, target: new BufferTarget() });
	const source = new CanvasSource(screen.canvas, { codec, quality });
	output.addVideoTrack(source, { frameRate: TICKS_PER_SECOND });
	try {
		await output.start();
		let frame = 0;
		// A held shot is repeated, since not every player follows a varying frame rate.
		for await (const { ticks } of screen.play(shots))
			for (const end = frame + ticks; frame < end; frame++)
				await source.add(frame / TICKS_PER_SECOND, 1 / TICKS_PER_SECOND);
		await output.finalize();
	} catch (error) {
		await output.cancel();
		throw error;
	}
	return { extension: format.fileExtension.slice(1), parts: [output.target.buffer as ArrayBuffer] };
};
