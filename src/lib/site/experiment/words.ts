import { experiment as en } from '../../text/en/site/experiment.ts';
import { experiment as vi } from '../../text/vi/site/experiment.ts';
import { experiment as zh } from '../../text/zh/site/experiment.ts';
import type { Site } from '../context.ts';

export const experimentWords = ({ language }: Site) => ({ en, vi, zh })[language];
