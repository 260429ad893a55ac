import { afterNavigate, pushState, replaceState } from '$app/navigation';
import type { ChangeKind } from '$lib/lab/state/lab.svelte';
import { fromQuery, merged, queryOf, toQuery, type Written } from '$lib/settings/query';
import { on } from 'svelte/events';

/** Safari refuses more than 100 changes of the address in 30 seconds, and scrubbing makes more. */
const LEAST_INTERVAL_MS = 350;

/** The settings in the page's address. Null until the page runs in a browser. */
export class Address {
	settings = $state.raw<Written | null>(null);
	private readonly names: string[];
	private cooldown: ReturnType<typeof setTimeout> | undefined;

	constructor(names: string[] = []) {
		this.names = [...names, ...['lang', 'theme'].filter((name) => !names.includes(name))];
		const read = () => {
			this.endCooldown();
			this.settings = fromQuery(queryOf(location), this.names);
		};
		afterNavigate(read);
		$effect(() => {
			read();
			const stopListening = on(window, 'popstate', read);
			return () => [stopListening(), this.endCooldown()];
		});
	}

	readonly write = (settings: Written, kind: ChangeKind) => {
		// The entry being left must hold its last step, for Back to return to.
		if (kind === 'edit') this.flush(replaceState);
		this.settings = settings;
		if (kind === 'edit') this.flush(pushState);
		else if (this.cooldown === undefined) this.flush(replaceState);
	};

	readonly change = (patch: Written, kind: ChangeKind = 'view') =>
		this.write(merged(this.settings ?? {}, patch), kind);

	private flush(change: typeof replaceState) {
		this.endCooldown();
		const query = toQuery(this.settings ?? {}, this.names);
		if (query === toQuery(fromQuery(queryOf(location), this.names), this.names)) return;
		change(location.pathname + query, {});
		this.cooldown = setTimeout(() => this.flush(replaceState), LEAST_INTERVAL_MS);
	}

	private endCooldown() {
		clearTimeout(this.cooldown);
		this.cooldown = undefined;
	}
}
