import type { Language } from '../settings/schema.ts';
import { share as en } from './en/share.ts';
import type { Translation } from './index.ts';
import { share as vi } from './vi/share.ts';
import { share as zh } from './zh/share.ts';

/** The words of the Share dialog and its files, which the site loads only with it. */
export type ShareWords = Translation<typeof en>;

export const SHARE_WORDS: Record<Language, ShareWords> = { en, vi, zh };
