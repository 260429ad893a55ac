import type { Language } from '../settings/schema.ts';
import type { site as en } from './en/site/index.ts';
import type { Translation } from './index.ts';

/** The words of the pages around the lab, which an embedded lab does not carry. */
export type SiteDictionary = Translation<typeof en>;

export const LANGUAGE_NAMES: Record<Language, string> = {
	en: 'English',
	vi: 'Tiếng Việt',
	zh: '简体中文'
};
