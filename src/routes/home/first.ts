// The first script of the lab's page. It is small, so it arrives well before the lab.
import { getReady } from '$lib/lab/get-ready';

getReady();

const nextFrame = () => new Promise(requestAnimationFrame);

/** The router is fetched once this settles. */
export const drawn = import('./home.ts')
	.then(({ openHome }) => openHome(document.getElementById('home') as HTMLElement).shown)
	.then(nextFrame)
	.then(nextFrame);
