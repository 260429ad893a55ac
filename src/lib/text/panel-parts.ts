import type { Language } from '../settings/schema.ts';
import { parts as en } from './en/panel-parts.ts';
import type { Translation } from './index.ts';
import { parts as vi } from './vi/panel-parts.ts';
import { parts as zh } from './zh/panel-parts.ts';

export type PanelParts = Translation<typeof en>;

/** The words of the step's cards, the notices and the menus, which the first picture does without. */
export const PANEL_PARTS: Record<Language, PanelParts> = { en, vi, zh };
