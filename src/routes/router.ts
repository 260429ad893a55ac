import { afterNavigate, beforeNavigate, pushState, replaceState } from '$app/navigation';
import { onMount, tick } from 'svelte';
import { on } from 'svelte/events';
import type { AddressBar } from './address-bar.svelte.ts';

/** Has a page's address bar follow the router, and write through it. */
export function joinRouter(bar: () => AddressBar) {
	afterNavigate(async ({ type }) => {
		const joined = bar();
		// On entering, the bar has read the address by itself, and may be ahead of it by now.
		if (type !== 'enter') joined.read();
		await tick();
		joined.writer = { pushState, replaceState };
	});
	// The browser has already left the entry when it tells of Back or Forward.
	beforeNavigate(({ type }) => type !== 'popstate' && bar().flush());
	onMount(() => {
		const { pathname } = location;
		// The router does not know an entry that was made before it came, and would stay on this page.
		return on(window, 'popstate', ({ state }) => {
			if (state === null && location.pathname !== pathname) location.reload();
		});
	});
}
