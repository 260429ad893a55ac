import { mix } from './colour.ts';

const TOKENS = ['surface', 'ink', 'muted', 'faint', 'tile', 'solution', 'accent'] as const;

export interface Palette extends Record<(typeof TOKENS)[number], string> {
	dark: boolean;
	font: string;
}

export const FORCED_COLOURS = '(forced-colors: active)';

/** Reads the theme's colours off an element, since a canvas cannot use CSS variables. */
export function readPalette(element: HTMLElement, dark: boolean): Palette {
	const style = getComputedStyle(element);
	const ownStyle = element.style.cssText;
	const resolve = (colour: string) => {
		// Or else forced colours would answer every question with the colour of text.
		element.style.cssText = `${ownStyle}forced-color-adjust: none; color: ${colour}`;
		return style.color;
	};
	const palette = { dark, font: style.fontFamily } as Palette;
	for (const token of TOKENS) palette[token] = resolve(`var(--${token})`);
	if (matchMedia(FORCED_COLOURS).matches) {
		const [surface, ink] = [resolve('Canvas'), resolve('CanvasText')];
		const grey = (share: number) => mix(surface, ink, share);
		Object.assign(palette, { surface, ink, muted: ink, faint: grey(0.42), tile: grey(0.16) });
	}
	element.style.cssText = ownStyle;
	return palette;
}
