import type { Language } from '../settings/schema.ts';
import { forms as en } from './en/forms.ts';
import type { Dictionary, Translation } from './index.ts';
import { forms as vi } from './vi/forms.ts';
import { forms as zh } from './zh/forms.ts';

export type FormWords = Translation<typeof en>;

const WORDS: Record<Language, FormWords> = { en, vi, zh };

/** The words of the dialogs that set a search up, which the first picture does without. */
export const formWords = (text: Dictionary) => WORDS[text.language as Language];
