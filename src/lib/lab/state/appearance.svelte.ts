import type { LabSettings } from '../../settings/lab.ts';
import { PAGE_SETTINGS } from '../../settings/page-settings.ts';
import type { Language } from '../../settings/schema.ts';
import { LAB_WORDS } from './translations.svelte.ts';
import { system } from './system.svelte.ts';

export type Looks = Pick<LabSettings, 'lang' | 'theme'>;

const browserLanguage = () =>
	globalThis.navigator?.languages?.map(PAGE_SETTINGS.lang.read).find(Boolean) ?? 'en';

/** The language and theme in force: those asked for, or else the browser's. */
export class Appearance {
	private lastSpoken: Language | undefined;

	constructor(private readonly asked: () => Looks) {}

	/** The last language stays until the next has arrived. Undefined before the first has. */
	private readonly spoken = $derived.by(() => {
		const wanted = this.asked().lang ?? browserLanguage();
		return LAB_WORDS.in(wanted) ? (this.lastSpoken = wanted) : this.lastSpoken;
	});
	readonly ready = $derived(this.spoken !== undefined);
	readonly language = $derived(this.spoken ?? 'en');
	readonly text = $derived(LAB_WORDS.in(this.language) ?? LAB_WORDS.english);
	readonly theme = $derived.by(() => this.asked().theme ?? 'auto');
	readonly dark = $derived(this.theme === 'auto' ? system.dark : this.theme === 'dark');
}
