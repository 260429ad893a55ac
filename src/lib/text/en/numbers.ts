const plain = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export const number = (value: number) => plain.format(value);

export const counted = (count: number, one: string, many = `${one}s`) =>
	`${number(count)} ${count === 1 ? one : many}`;

export const listOf = (items: readonly string[], type: 'conjunction' | 'disjunction') =>
	new Intl.ListFormat('en-GB', { type }).format(items);
