import type { Shape } from '../puzzle/board.ts';
import { factsOf } from '../search/algorithms/index.ts';
import type { Trace } from '../trace/trace.ts';
import type { Formats } from './formats.ts';

export const shapeOf = ({ rows, cols }: Shape) => `${rows}×${cols}`;

/** What is written alike in every language, but for its numbers. */
export const notationFor = ({ number, exactly, briefly }: Formats) => ({
	shape: shapeOf,
	node: (place: number) => `n${place}`,
	band: (f: number) => (f < 1000 ? number(f) : briefly(f)),
	costs: (g: number, h: number | null, f: number) => [
		`g = ${number(g)}`,
		...(h === null ? [] : [`h = ${number(h)}`]),
		`f = ${number(f)}`
	],
	/** How a node's f comes about. */
	sum(trace: Trace, node: number): string {
		const { algorithm, weight } = trace.task;
		const [g, h] = [number(trace.nodes.g[node]), number(trace.nodes.h[node])];
		const { ranksBy } = factsOf(algorithm);
		if (ranksBy !== 'f') return ranksBy === 'h' ? `h=${h}` : `g=${g}`;
		return `${g}+${weight === 1 ? '' : `${exactly(weight)}·`}${h}=${number(trace.f(node))}`;
	}
});
