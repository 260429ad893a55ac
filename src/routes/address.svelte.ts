import { afterNavigate, pushState, replaceState } from '$app/navigation';
import { resolve } from '$app/paths';
import type { ChangeKind } from '$lib/lab/state/lab.svelte';
import type { LabSettings } from '$lib/settings/page';
import { fromQuery, toQuery } from '$lib/settings/query';
import { on } from 'svelte/events';

/** Safari refuses more than 100 changes of the address in 30 seconds, and scrubbing makes more. */
const LEAST_INTERVAL_MS = 350;

export const pageLinks = () => ({ lab: resolve('/'), examples: resolve('/examples/') });

/** The settings in the page's address. Null until the page runs in a browser. */
export class Address {
	settings = $state.raw<LabSettings | null>(null);
	private cooldown: ReturnType<typeof setTimeout> | undefined;

	constructor() {
		const read = () => {
			this.endCooldown();
			this.settings = fromQuery(location.search);
		};
		afterNavigate(read);
		$effect(() => {
			read();
			const stopListening = on(window, 'popstate', read);
			return () => [stopListening(), this.endCooldown()];
		});
	}

	write(settings: LabSettings, kind: ChangeKind) {
		// The entry being left must hold its last step, for Back to return to.
		if (kind === 'edit') this.flush(replaceState);
		this.settings = settings;
		if (kind === 'edit') this.flush(pushState);
		else if (this.cooldown === undefined) this.flush(replaceState);
	}

	setTheme(theme: string | undefined) {
		this.write({ ...this.settings, theme }, 'view');
	}

	private flush(change: typeof replaceState) {
		this.endCooldown();
		const query = toQuery(this.settings ?? {});
		if (query === toQuery(fromQuery(location.search))) return;
		change(location.pathname + query, {});
		this.cooldown = setTimeout(() => this.flush(replaceState), LEAST_INTERVAL_MS);
	}

	private endCooldown() {
		clearTimeout(this.cooldown);
		this.cooldown = undefined;
	}
}
