import { range, scaleBand } from 'd3';

const LABEL_PIXELS = 30;

/** Bars numbered from 0, with as many labels as fit, counted from bar `anchor`. */
export function barAxis(
	count: number,
	extent: [number, number],
	label: (bar: number) => string,
	anchor = 0
) {
	const x = scaleBand(range(count), extent).paddingInner(count > 60 ? 0 : 0.14);
	const every = Math.ceil(LABEL_PIXELS / Math.max(x.step(), 0.01));
	const ticks = range(count)
		.filter((bar) => (bar - anchor) % every === 0)
		.map((bar) => ({ x: (x(bar) ?? 0) + x.bandwidth() / 2, label: label(bar) }));
	return { x, ticks };
}
