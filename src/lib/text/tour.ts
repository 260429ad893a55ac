import type { Language } from '../settings/schema.ts';
import { tour as en } from './en/tour.ts';
import type { Translation } from './index.ts';
import { tour as vi } from './vi/tour.ts';
import { tour as zh } from './zh/tour.ts';

/** The words of the tour's player and editor, which a lab loads only with them. */
export type TourWords = Translation<typeof en>;

export const TOUR_WORDS: Record<Language, TourWords> = { en, vi, zh };
