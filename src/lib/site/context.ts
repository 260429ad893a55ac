import { createContext } from 'svelte';
import type { Looks } from '../lab/state/appearance.svelte.ts';
import type { LabSettings } from '../settings/lab.ts';
import type { Language } from '../settings/schema.ts';
import type { Dictionary } from '../text/index.ts';
import type { SiteDictionary } from '../text/site.ts';

export const PATHS = {
	lab: '',
	examples: 'examples/',
	learn: 'learn/',
	practice: '',
	check: 'check/',
	experiment: 'experiment/',
	heuristics: 'heuristics/'
} satisfies Record<keyof SiteDictionary['pages'], string>;

export type PageName = keyof typeof PATHS;

export interface Site {
	readonly language: Language;
	readonly text: Dictionary;
	readonly words: SiteDictionary;
	/** The language and theme, if the visitor chose them. */
	readonly view: Looks;
	/** The site's own folder, as a path that ends with a slash. */
	readonly root: string;
	/** A link to the lab that keeps the language and theme. */
	labLink(settings: LabSettings): string;
}

export const [getSite, setSite] = createContext<Site>();
