import type { Language } from '../settings/schema.ts';
import { site as en } from './en/site/index.ts';
import type { Translation } from './index.ts';
import { site as vi } from './vi/site/index.ts';
import { site as zh } from './zh/site/index.ts';

/** The words of the site's frame. Each page brings its own. */
export type SiteDictionary = Translation<typeof en>;

export const SITE_WORDS: Record<Language, SiteDictionary> = { en, vi, zh };

export const LANGUAGE_NAMES: Record<Language, string> = {
	en: 'English',
	vi: 'Tiếng Việt',
	zh: '简体中文'
};
