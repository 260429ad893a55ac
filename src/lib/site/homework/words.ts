import { homework as en } from '../../text/en/site/homework.ts';
import { homework as vi } from '../../text/vi/site/homework.ts';
import { homework as zh } from '../../text/zh/site/homework.ts';
import type { Site } from '../context.ts';

export const homeworkWords = ({ language }: Site) => ({ en, vi, zh })[language];
