/** Numbers and lists as a language writes them. */
export function formatsFor(locale: string) {
	const plain = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
	const rough = new Intl.NumberFormat(locale, {
		maximumSignificantDigits: 3,
		maximumFractionDigits: 0,
		roundingPriority: 'morePrecision'
	});
	const compact = new Intl.NumberFormat(locale, {
		notation: 'compact',
		maximumSignificantDigits: 3
	});
	const exact = new Intl.NumberFormat(locale, { maximumSignificantDigits: 12 });
	const share = new Intl.NumberFormat(locale, { style: 'percent' });
	const list = (type: Intl.ListFormatType) => (items: readonly string[]) =>
		new Intl.ListFormat(locale, { type }).format(items);
	const upTo = (digits: number, value: number) => plain.format(Number(value.toFixed(digits)));
	return {
		number: (value: number) => plain.format(value),
		/** Three significant digits, or all of the whole part. */
		roughly: (value: number) => rough.format(value),
		exactly: (value: number) => exact.format(value),
		/** For axes: 1.2K. */
		briefly: (value: number) => compact.format(value),
		percent: (value: number) => share.format(value),
		times: (ratio: number) => `${upTo(ratio < 10 ? 1 : 0, ratio)}×`,
		duration: (ms: number) =>
			ms < 1000 ? `${upTo(ms < 10 ? 1 : 0, Math.max(ms, 0.1))} ms` : `${upTo(1, ms / 1000)} s`,
		allOf: list('conjunction'),
		anyOf: list('disjunction')
	};
}

export type Formats = ReturnType<typeof formatsFor>;

/** Shortens text that is quoted in a message. */
export function excerpt(text: string, most: number): string {
	const characters = [...text.slice(0, most * 2 + 1).replace(/\p{Cc}/gu, ' ')];
	return characters.slice(0, most).join('') + (characters.length > most ? '…' : '');
}
