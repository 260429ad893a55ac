import type { Voice } from '../../text/check-report.ts';
import { check as en } from '../../text/en/site/check.ts';
import { check as vi } from '../../text/vi/site/check.ts';
import { check as zh } from '../../text/zh/site/check.ts';
import type { Site } from '../context.ts';

export const checkVoice = ({ language, text }: Site): Voice => ({
	words: { en, vi, zh }[language],
	names: text.names
});
