import { audit as en } from '../../text/en/site/audit.ts';
import { audit as vi } from '../../text/vi/site/audit.ts';
import { audit as zh } from '../../text/zh/site/audit.ts';
import type { Site } from '../context.ts';

export const auditWords = ({ language }: Site) => ({ en, vi, zh })[language];
