/** Numbers and lists as a language writes them. */
export function formatsFor(locale: string) {
	// Making them all for every language would slow the page's start.
	const lazy = (options: Intl.NumberFormatOptions) => {
		let made: Intl.NumberFormat | undefined;
		return (value: number) => (made ??= new Intl.NumberFormat(locale, options)).format(value);
	};
	const number = lazy({ maximumFractionDigits: 2 });
	const list = (type: Intl.ListFormatType) => (items: readonly string[]) =>
		new Intl.ListFormat(locale, { type }).format(items);
	const upTo = (digits: number, value: number) => number(Number(value.toFixed(digits)));
	const nearest = lazy({
		style: 'percent',
		maximumSignificantDigits: 2,
		maximumFractionDigits: 0,
		roundingPriority: 'morePrecision'
	});
	const downwards = lazy({ style: 'percent', maximumFractionDigits: 1, roundingMode: 'floor' });
	return {
		number,
		/** Three significant digits, or all of the whole part. */
		roughly: lazy({
			maximumSignificantDigits: 3,
			maximumFractionDigits: 0,
			roundingPriority: 'morePrecision'
		}),
		exactly: lazy({ maximumSignificantDigits: 12 }),
		/** For axes: 1.2K. */
		briefly: lazy({ notation: 'compact', maximumSignificantDigits: 3 }),
		percent: lazy({ style: 'percent' }),
		/** Never 0% for some, nor 100% for nearly all. */
		share: (part: number, whole: number) =>
			(part < whole && part > whole * 0.99 ? downwards : nearest)(part / whole),
		times: (ratio: number) => `${upTo(ratio < 10 ? 1 : 0, ratio)}×`,
		duration: (ms: number) =>
			ms < 1000 ? `${upTo(ms < 10 ? 1 : 0, Math.max(ms, 0.1))} ms` : `${upTo(1, ms / 1000)} s`,
		allOf: list('conjunction'),
		anyOf: list('disjunction')
	};
}

export type Formats = ReturnType<typeof formatsFor>;

export const textSize = (bytes: number) =>
	bytes < 2 ** 20 ? `${bytes / 2 ** 10} kB` : `${bytes / 2 ** 20} MB`;

/** Shortens text that is quoted in a message. */
export function excerpt(text: string, most: number): string {
	const characters = [...text.slice(0, most * 2 + 1).replace(/\p{Cc}/gu, ' ')];
	return characters.slice(0, most).join('') + (characters.length > most ? '…' : '');
}
