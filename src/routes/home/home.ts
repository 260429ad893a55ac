import { hydrate, mount, unmount } from 'svelte';
import Home from './Home.svelte';

let open: { home: ReturnType<typeof Home>; target: HTMLElement } | null = null;

/** Runs the lab's page in `target`, unless it is running there. */
export function openHome(target: HTMLElement) {
	if (open?.target !== target) {
		closeHome();
		// Live reloading writes other marks than hydration expects.
		if (import.meta.hot) target.replaceChildren();
		open = { home: (target.hasChildNodes() ? hydrate : mount)(Home, { target }), target };
	}
	return open.home;
}

export function closeHome() {
	if (open) void unmount(open.home);
	open = null;
}
