import type { Looks } from '../lab/state/appearance.svelte.ts';
import { labFromQuery, labQuery } from '../settings/lab.ts';
import { merged } from '../settings/query.ts';

const KEY = 'slidestar:looks';

/** Storage throws where the visitor has blocked it, and the site then remembers nothing. */
function stored(query?: string) {
	try {
		if (query !== undefined) localStorage.setItem(KEY, query);
		return localStorage.getItem(KEY) ?? '';
	} catch {
		return '';
	}
}

/** The visitor's language and theme. A choice on this visit wins over a link, and a link over an older choice. */
class Preferences {
	private remembered = $state.raw<Looks>(labFromQuery(stored()));
	private chosen = $state.raw<Looks>({});

	/** Brings what a link says up to date, as when Back returns to it. */
	over<Settings extends Looks>(linked: Settings): Settings {
		const said = Object.entries(this.chosen).filter(([name]) => name in linked);
		return merged(linked, Object.fromEntries(said) as Settings);
	}

	looksFor(linked: Looks): Looks {
		const { lang = this.remembered.lang, theme = this.remembered.theme } = this.over(linked);
		return { lang, theme };
	}

	choose(patch: Looks) {
		this.chosen = { ...this.chosen, ...patch };
		this.remembered = merged(this.remembered, patch);
		stored(labQuery(this.remembered));
	}
}

export const preferences = new Preferences();
