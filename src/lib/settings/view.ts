// Where the lab is looking, as it is written in a link.
import { between, type Values } from './values.ts';

/** A node by its moves from the start (`G` first: from the goal) or by its name. Panels count from 0. */
export interface NodeRef {
	panel: number;
	path: string;
}

/** `zoom` runs from the whole tree (0) to cards (1). The node stands at `x`, `y`, as shares of the panel. */
export interface CameraView extends NodeRef {
	zoom: number;
	x: number;
	y: number;
	follow: boolean;
}

const NODE = /^(?:([1-4]):)?(?:n(\d{1,9})|(g?[udlr]*))$/i;

export const node: Values<NodeRef> = {
	takes: { kind: 'node' },
	read(given) {
		const [whole, panel = '1', name, moves] = NODE.exec(String(given).trim()) ?? [];
		if (whole) return { panel: +panel - 1, path: name ? `n${name}` : moves.toUpperCase() };
	},
	write: ({ panel, path }) => (panel > 0 ? `${panel + 1}:` : '') + (path || 'n0')
};

const FOLLOW = 'follow';
const magnitude = between(0, 1000, false);

function readCamera(text: string): CameraView | undefined {
	const [place, ...parts] = text.split(',').map((part) => part.trim());
	const numbers = parts
		.filter((part) => part !== FOLLOW)
		.map((part) => (part[0] === '-' ? -1 : 1) * (magnitude.read(part.replace(/^-/, '')) ?? NaN));
	const [zoom = 1, x = 0.5, y = 0.5] = numbers;
	const anchor = node.read(place);
	if (anchor && numbers.length <= 3 && numbers.every(Number.isFinite) && zoom >= 0)
		return { ...anchor, zoom, x, y, follow: parts.includes(FOLLOW) };
}

export const cameras: Values<CameraView[]> = {
	takes: { kind: 'zoom' },
	read(given) {
		const views = String(given).split(';').map(readCamera);
		return views.every((view) => view !== undefined) ? views : undefined;
	},
	write: (views) =>
		views
			.map((view) => [
				node.write?.(view),
				...[view.zoom, view.x, view.y].map((share) => +share.toFixed(3)),
				...(view.follow ? [FOLLOW] : [])
			])
			.join(';')
};
