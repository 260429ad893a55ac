import type { Language } from '../settings/schema.ts';
import { INTRO } from '../tour/intro.ts';
import { momentsOf } from '../tour/script.ts';
import type { Tour } from '../tour/tour.ts';
import { introTour as en } from './en/intro-tour.ts';
import { introTour as vi } from './vi/intro-tour.ts';
import { introTour as zh } from './zh/intro-tour.ts';

export function introTourIn(language: Language): Tour {
	const { title, lines } = { en, vi, zh }[language];
	return { title, comments: [], moments: momentsOf(INTRO, lines) };
}
