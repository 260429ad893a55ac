import { group, least, min, pairs } from 'd3';
import { afterMoves } from '../puzzle/moves.ts';
import { NO_NODE } from '../search/recorder.ts';
import type { BoardCursor } from '../trace/board-cursor.ts';
import { inChunks, type Job } from '../puzzle/job.ts';
import { ROW_FILL, SLOT_FILL, type CardSize } from './card-size.ts';
import { drawCard, drawGhostCard, drawName, nameWidth, type CardText } from './cards.ts';
import { drawDots, drawGhostDot } from './dots.ts';
import { curveTo, drawEdges } from './edges.ts';
import type { Picture, Scene } from './picture.ts';
import type { Pen } from './pen.ts';

const MOST_SPARSE = 3000;
const LEAST_DOT = 1.4;
const LEAST_NAMED_DOT = 3;
/** Clear of the largest dot, and of the goal’s mark. */
const NAME_BELOW = 20;

/** The nodes on the screen or with an edge across it; null if they are too many to draw singly. */
export function* visibleNodes(picture: Picture, most = MOST_SPARSE): Job<number[] | null> {
	const { parent, g } = picture.trace.nodes;
	const { firstDepth, lastDepth, slot, width } = picture;
	const visible: number[] = [];
	yield* inChunks(0, picture.candidateCount, (from, to) => {
		for (let index = from; index < to && visible.length <= most; index++) {
			const node = picture.candidate(index);
			if (g[node] < firstDepth || g[node] > lastDepth) continue;
			const x = picture.x(node);
			const parentX = g[node] === 0 ? x : picture.x(parent[node]);
			if (Math.max(x, parentX) > -slot && Math.min(x, parentX) < width + slot) visible.push(node);
		}
		return visible.length > most;
	});
	return visible.length > most ? null : visible;
}

/** Each row of nodes gets what it has room for: cards, dots, or edges alone. */
export class SparseScene implements Scene {
	private readonly cardRows = new Set<number>();
	private readonly dotRadii = new Map<number, number>();
	private readonly cardWidth: number;
	/** Positions are copied, as the layout's memory is reused while this scene is on show. */
	private readonly points: { node: number; x: number; y: number }[];

	constructor(
		private readonly picture: Picture,
		private readonly visible: number[],
		private readonly size: CardSize,
		private readonly boards: BoardCursor,
		private readonly text: CardText
	) {
		const { slot, row, width, layout, trace } = picture;
		this.points = visible
			.map((node) => ({ node, x: picture.x(node), y: picture.y(node) }))
			.filter(({ x }) => x > -size.slot && x < width + size.slot);
		let cardWidth = Math.min((row * ROW_FILL) / size.aspect, size.slot * SLOT_FILL);
		const roomForCards = cardWidth >= size.leastWidth;
		const largestDot = Math.min(row * 0.24, Math.max(slot * 0.36, row * 0.07, 3), 6);
		for (const [depth, points] of group(this.points, ({ node }) => trace.nodes.g[node])) {
			// Gaps are measured in the layout, so that nodes in motion do not change the row's look.
			const places = Float64Array.from(points, ({ node }) => layout.x[node - layout.root]).sort();
			const closest = layout.ghosts.length > 0 ? 1 : min(pairs(places, (a, b) => b - a));
			const gap = (closest ?? Infinity) * slot;
			if (roomForCards && gap * SLOT_FILL >= size.leastWidth) {
				this.cardRows.add(depth);
				cardWidth = Math.min(cardWidth, gap * SLOT_FILL);
			} else this.dotRadii.set(depth, Math.min(largestDot, gap * 0.6));
		}
		this.cardWidth = cardWidth;
	}

	drawEdges(pen: Pen) {
		const { picture } = this;
		drawEdges(pen, picture, this.visible, this.visible.length < 200 ? 1.4 : 1);
		pen.beginPath();
		for (const { parent, offset } of picture.layout.ghosts) {
			const [x, y] = [picture.x(parent), picture.y(parent)];
			pen.moveTo(x, y);
			curveTo(pen, x, y, x + offset * picture.slot, y + picture.row);
		}
		pen.setLineDash([2, 3]);
		pen.strokeStyle = picture.palette.faint;
		pen.stroke();
		pen.setLineDash([]);
	}

	drawNodes(pen: Pen, onSolution: ReadonlySet<number>) {
		const { picture, cardWidth, boards, size } = this;
		const { g } = picture.trace.nodes;
		for (const { parent, move, offset } of picture.layout.ghosts) {
			const [x, y] = [picture.x(parent) + offset * picture.slot, picture.y(parent) + picture.row];
			const { card, halfWidth } = this.markOf(parent);
			if (!card) drawGhostDot(pen, picture, x, y, halfWidth);
			else {
				const board = afterMoves(boards.boardOf(parent), [move]);
				drawGhostCard(pen, picture, { x, y, width: cardWidth, size, board }, this.text);
			}
		}
		const dots = [];
		for (const { node, x, y } of this.points) {
			const growth = picture.growth(node);
			if (this.cardRows.has(g[node])) {
				const card = { x, y, width: cardWidth * growth, size, board: boards.boardOf(node) };
				drawCard(pen, picture, card, node, onSolution.has(node), this.text);
				continue;
			}
			const radius = this.dotRadii.get(g[node]) ?? 0;
			if (radius >= LEAST_DOT) dots.push({ node, x, y, radius: radius * growth });
		}
		drawDots(pen, picture, dots, onSolution);
		this.nameDots(pen, dots);
	}

	/** Names the dots that the step's sentence is about, as far as the names have room. */
	private nameDots(pen: Pen, dots: { node: number; x: number; y: number; radius: number }[]) {
		const { trace, step, layout } = this.picture;
		const { nodeName } = this.text;
		if (!nodeName) return;
		const current = trace.currentAt(step);
		let taken = -Infinity;
		for (const { node, x, y, radius } of dots) {
			const mentioned = node === current || trace.nodes.parent[node] === current;
			if (!mentioned || radius < LEAST_NAMED_DOT) continue;
			const name = nodeName(node - layout.root);
			if (node === current) drawName(pen, this.picture, name, x - radius - 6, y + 5);
			else if (x - nameWidth(name) / 2 > taken)
				drawName(pen, this.picture, name, (taken = x + nameWidth(name) / 2), y + NAME_BELOW);
		}
	}

	markOf(node: number) {
		const depth = this.picture.trace.nodes.g[node];
		const card = this.cardRows.has(depth);
		const halfWidth = card ? this.cardWidth / 2 : Math.max(this.dotRadii.get(depth) ?? 0, 2);
		return { card, halfWidth, halfHeight: halfWidth * (card ? this.size.aspect : 1) };
	}

	nodeNear(x: number, y: number, reach: number): number {
		const distance = (point: (typeof this.points)[number]) => {
			const { halfWidth, halfHeight } = this.markOf(point.node);
			const [across, down] = [Math.abs(point.x - x), Math.abs(point.y - y)];
			const outside = Math.hypot(Math.max(across - halfWidth, 0), Math.max(down - halfHeight, 0));
			return outside + across / 1000;
		};
		const nearest = least(this.points, distance);
		return nearest && distance(nearest) <= reach ? nearest.node : NO_NODE;
	}
}
