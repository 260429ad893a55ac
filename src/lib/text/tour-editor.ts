import { tourEditor as en } from './en/site/tour-editor.ts';
import { tourEditor as vi } from './vi/site/tour-editor.ts';
import { tourEditor as zh } from './zh/site/tour-editor.ts';

export const TOUR_EDITOR_WORDS = { en, vi, zh };
