import { Translations } from '../lab/state/translations.svelte.ts';
import { site } from '../text/en/site/index.ts';
import type { SiteDictionary } from '../text/site.ts';

export const SITE_WORDS = new Translations<SiteDictionary>(site, {
	vi: async () => (await import('../text/vi/site/index.ts')).site,
	zh: async () => (await import('../text/zh/site/index.ts')).site
});
