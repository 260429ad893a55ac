// The first script of the lab's page. It is small, so it arrives well before the lab.
import { getReady } from '$lib/lab/get-ready';

/** Time for a textbook search to end and be drawn. */
const HEAD_START_MS = 400;
/** The router's first nodes: the layout, the error page and this page. */
const OWN_NODES = 3;

getReady();

const drawn = import('./home.ts')
	.then(({ openHome }) => openHome(document.getElementById('home') as HTMLElement).shown)
	.then(() => new Promise((over) => setTimeout(over, HEAD_START_MS)));

/** Imports a script of the router, and all that it starts with, once the lab has drawn. */
export async function afterLab(load: () => Promise<{ nodes?: (() => Promise<unknown>)[] }>) {
	await drawn;
	try {
		const script = await load();
		await Promise.all(script.nodes?.slice(0, OWN_NODES).map((node) => node()) ?? []);
		return script;
	} catch {
		// Half a router would put its error page in the lab's place, and the lab does without one.
		return new Promise(() => {});
	}
}
