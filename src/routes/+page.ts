import { browser } from '$app/environment';
import { DEFAULT_PANELS } from '$lib/settings/page';
import { solver } from '$lib/worker/solver';

/** Not awaited: the workers start while the page is still waking up. */
export const load = () => ({ warming: browser ? solver.warm(DEFAULT_PANELS.length) : null });
