import { axisLeft, select, type ScaleLinear } from 'd3';

const LABEL_WIDTH = 36;

export function depthTicks(y: ScaleLinear<number, number>) {
	const [top, bottom] = y.range();
	return y.ticks(Math.max((bottom - top) / 44, 3)).filter((depth) => depth >= 0 && depth % 1 === 0);
}

/** Labels the depths in view, with a line across the panel for each label. */
export function drawDepthAxis(
	group: SVGGElement,
	y: ScaleLinear<number, number>,
	width: number,
	label: (depth: number) => string
) {
	const axis = axisLeft<number>(y)
		.tickValues(depthTicks(y))
		.tickFormat(label)
		.tickSize(LABEL_WIDTH - width);
	select(group)
		.attr('transform', `translate(${LABEL_WIDTH})`)
		.call(axis)
		.attr('font-family', null)
		.selectAll('text')
		.attr('x', 6 - LABEL_WIDTH)
		.attr('text-anchor', 'start');
}

/** Searches share the depth axis while the deeper is at most this many times the other. */
const COMPARABLE = 3;
const ALWAYS_COMPARABLE = 6;

/** The depth to which each panel's axis runs, given how deep each tree is. */
export const sharedDepths = (depths: number[]) =>
	depths.map((depth) =>
		Math.max(...depths.filter((other) => other <= Math.max(depth * COMPARABLE, ALWAYS_COMPARABLE)))
	);
