import { axisBottom, range, scaleBand } from 'd3';

const LABEL_PIXELS = 26;

/** Bars numbered from 0, with as many labels as fit, counted from bar `anchor`. */
export function barAxis(
	count: number,
	extent: [number, number],
	label: (bar: number) => string,
	anchor = 0
) {
	const x = scaleBand(range(count), extent).paddingInner(count > 60 ? 0 : 0.14);
	const every = Math.ceil(LABEL_PIXELS / Math.max(x.step(), 0.01));
	const labelled = x.domain().filter((bar) => (bar - anchor) % every === 0);
	return { x, axis: axisBottom(x).tickValues(labelled).tickFormat(label).tickSize(3) };
}
