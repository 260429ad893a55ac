import type { Sentence, Voice } from '../lib/text/check-report.ts';
import { names } from '../lib/text/en/names.ts';
import { check } from '../lib/text/en/site/check.ts';

export const voice: Voice = { words: check, names };

export const asLine = ({ good, text }: Sentence) =>
	`${good === null ? '·' : good ? '✓' : '✗'} ${text}`;
