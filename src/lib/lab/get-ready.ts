import { solver } from '../worker/solver.ts';

/** What can be done while a lab's own script is still on its way. */
export function getReady() {
	solver.warm();
	// A browser loads its fonts, and its code for canvases, when they are first used.
	const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
	for (const weight of [400, 600]) {
		pen.font = `${weight} 12px system-ui`;
		pen.fillText('0', 0, 0);
	}
}
