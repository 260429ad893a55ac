/** A colour as the low three bytes of a pixel. Reads `#rrggbb` and `rgb(r, g, b)`, as styles are computed. */
export function packed(colour: string): number {
	const [red = 0, green = 0, blue = 0] = colour.startsWith('#')
		? [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))
		: (colour.match(/[\d.]+/g) ?? []).map(Number);
	return red | (green << 8) | (blue << 16);
}

/** Goes `share` 256ths of the way from one packed colour to another. */
export function mixed(from: number, to: number, share: number): number {
	const rest = 256 - share;
	const redAndBlue = ((from & 0xff00ff) * rest + (to & 0xff00ff) * share) >>> 8;
	const green = ((from & 0xff00) * rest + (to & 0xff00) * share) >>> 8;
	return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

const channelsOf = (colour: number) => [0, 8, 16].map((shift) => (colour >> shift) & 255);

/** Goes a share of the way from one colour to another, and gives `#rrggbb`. */
export function mix(from: string, to: string, share: number): string {
	const channels = channelsOf(mixed(packed(from), packed(to), Math.round(share * 256)));
	return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Black or white, whichever has more contrast with `colour`. */
export function inkOn(colour: string): string {
	const [red, green, blue] = channelsOf(packed(colour)).map(
		(channel) => ((channel + 14) / 269) ** 2.4
	);
	return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? '#000' : '#fff';
}
