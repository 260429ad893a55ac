import { readLab } from '$lib/settings/lab';
import { fromQuery, merged, toQuery, type Written } from '$lib/settings/query';
import type { Looks } from '$lib/lab/state/appearance.svelte';
import { AddressBar } from './address-bar.svelte.ts';
import { joinRouter } from './router.ts';

/** The text of a page's form, which lives in its address. Null until the page runs in a browser. */
export class Address {
	settings = $state.raw<Written | null>(null);
	private readonly names: string[];
	private readonly bar: AddressBar;

	constructor(names: string[] = []) {
		this.names = [...names, ...['kept', 'lang', 'theme'].filter((name) => !names.includes(name))];
		this.bar = new AddressBar(
			(query) => toQuery(fromQuery(query, this.names), this.names),
			(query) => (this.settings = fromQuery(query, this.names))
		);
		joinRouter(() => this.bar);
	}

	get looks(): Looks {
		return readLab({ lang: this.settings?.lang, theme: this.settings?.theme });
	}

	readonly setLooks = (looks: Looks) => this.change(looks);

	/** An `edit` is worth a place in the browser's history. */
	readonly change = (patch: Written, kind?: 'edit') => {
		this.settings = merged(this.settings ?? {}, patch);
		this.bar[kind ? 'push' : 'replace'](toQuery(this.settings, this.names));
	};
}
