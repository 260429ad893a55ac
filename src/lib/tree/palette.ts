import { lab, type RGBColor } from 'd3';
import type { FScale } from './f-scale.ts';

const TOKENS = ['surface', 'ink', 'muted', 'faint', 'tile', 'solution', 'accent'] as const;

export interface Palette extends Record<(typeof TOKENS)[number], string> {
	bands: RGBColor[];
	font: string;
}

/** Reads the theme's colours off an element, since a canvas cannot use CSS variables. */
export function readPalette(element: HTMLElement, scale: FScale, dark: boolean): Palette {
	const style = getComputedStyle(element);
	const colours = TOKENS.map((token) => {
		element.style.color = `var(--${token})`;
		return [token, style.color];
	});
	return { ...Object.fromEntries(colours), bands: scale.colours(dark), font: style.fontFamily };
}

/** The colour of text that lies on `colour`. */
export const inkOn = (colour: string) => (lab(colour).l > 52 ? '#000' : '#fff');
