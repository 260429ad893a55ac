import { browser } from '$app/environment';
import { DEFAULT_PANELS } from '$lib/settings/page';
import { solver } from '$lib/worker/solver';

/** The workers start while the page is still waking up. */
export function load() {
	if (browser) solver.warm(DEFAULT_PANELS.length);
}
