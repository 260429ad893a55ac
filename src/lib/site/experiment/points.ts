import { inChunks, type Job } from '../../puzzle/job.ts';

/** One run in a chart. It stands for all others of its series that would be drawn on top of it. */
export interface Point {
	x: number;
	y: number;
	start: number;
	limited: boolean;
}

/** A series' place in the data's own units, by start; NaN where it has none. */
export interface Series {
	x(start: number): number;
	y(start: number): number;
	/** Whether the run stopped at a limit, so that its place is only a lower bound. */
	limited(start: number): boolean;
}

export type Extent = [least: number, most: number];

/** The range of each axis. Zeros are left out, as most axes are logarithmic. */
export function* extentsOf(series: Series[], starts: number): Job<[Extent, Extent]> {
	const extents: [Extent, Extent] = [
		[Infinity, 0],
		[Infinity, 0]
	];
	for (const { x, y } of series)
		for (const [extent, valueAt] of [
			[extents[0], x],
			[extents[1], y]
		] as const) {
			yield* inChunks(0, starts, (from, to) => {
				for (let start = from; start < to; start++) {
					const value = valueAt(start);
					if (value > 0 && value < extent[0]) extent[0] = value;
					if (value > extent[1]) extent[1] = value;
				}
			});
			yield;
		}
	return extents.map(([least, most]): Extent => (most > 0 ? [least, most] : [1, 1])) as [
		Extent,
		Extent
	];
}

/** Keeps one point for each few pixels, so that a chart's cost does not grow with the runs. */
export function* pointsOf(
	series: Series,
	starts: number,
	x: (value: number) => number,
	y: (value: number) => number
): Job<Point[]> {
	const cell = starts > 2000 ? 4 : 1;
	const points = new Map<number, Point>();
	yield* inChunks(0, starts, (from, to) => {
		for (let start = from; start < to; start++) {
			const [across, up] = [series.x(start), series.y(start)];
			if (Number.isNaN(across + up)) continue;
			const point = { x: x(across), y: y(up), start, limited: series.limited(start) };
			const place = Math.round(point.x / cell) * 4096 + Math.round(point.y / cell);
			const key = place * 2 + Number(point.limited);
			if (!points.has(key)) points.set(key, point);
		}
	});
	yield;
	return [...points.values()].sort((a, b) => a.x - b.x || b.y - a.y);
}
