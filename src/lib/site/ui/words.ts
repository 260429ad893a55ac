import { ui as en } from '../../text/en/site/ui.ts';
import { ui as vi } from '../../text/vi/site/ui.ts';
import { ui as zh } from '../../text/zh/site/ui.ts';
import type { Site } from '../context.ts';

export const uiWords = ({ language }: Site) => ({ en, vi, zh })[language];
