import { course as en } from './en/lessons.ts';
import { course as vi } from './vi/lessons.ts';
import { course as zh } from './zh/lessons.ts';

/** The words of /learn/, which no other page carries. */
export const COURSES = { en, vi, zh };
