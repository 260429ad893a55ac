// The first script of the lab's page. It is small, so it arrives well before the lab.
import { getReady } from '$lib/lab/get-ready';

getReady();

/** Time for a textbook search to end and be drawn. */
const HEAD_START_MS = 400;

/** The router is fetched once this settles. */
export const drawn = import('./home.ts')
	.then(({ openHome }) => openHome(document.getElementById('home') as HTMLElement).shown)
	.then(() => new Promise((over) => setTimeout(over, HEAD_START_MS)));
