import type { Language } from '../settings/schema.ts';
import { code as enCode } from './en/code.ts';
import { explain as enExplain } from './en/explain.ts';
import { lines as enLines } from './en/lines.ts';
import type { Dictionary, Translation } from './index.ts';
import { code as viCode } from './vi/code.ts';
import { explain as viExplain } from './vi/explain.ts';
import { lines as viLines } from './vi/lines.ts';
import { code as zhCode } from './zh/code.ts';
import { explain as zhExplain } from './zh/explain.ts';
import { lines as zhLines } from './zh/lines.ts';

const en = { ...enExplain, code: enCode, lines: enLines };
export type ExplainWords = Translation<typeof en>;

const WORDS: Record<Language, ExplainWords> = {
	en,
	vi: { ...viExplain, code: viCode, lines: viLines },
	zh: { ...zhExplain, code: zhCode, lines: zhLines }
};

/** The words of the explanations, which the first picture does without. */
export const explainWords = (text: Dictionary) => WORDS[text.language as Language];
