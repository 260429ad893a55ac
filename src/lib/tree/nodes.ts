import { group } from 'd3';
import { afterMoves, MOVE_LETTERS, opposite } from '../puzzle/moves.ts';
import { BoardCursor } from '../trace/board-cursor.ts';
import { CUT, EXPANDED, STATUSES, type Trace } from '../trace/trace.ts';
import { NO_PLACE } from './atlas.ts';
import { clamp } from './camera.ts';
import { TEXT_SIZE, type CardSize } from './card-size.ts';
import { drawCard, drawGhostCard, drawTag, tagWidth } from './cards.ts';
import { drawDisc, drawDots } from './discs.ts';
import { ghostColour } from './edges.ts';
import type { Stub } from './layout.ts';
import { labelOf } from './look.ts';
import { stroke, type Pen } from './pen.ts';
import { GHOST, MUTED, type Mark, type Picture } from './picture.ts';
import type { Spot } from './survey.ts';

const LARGEST_GHOST = 3;
const LEAST_CARD_FOR_WORDS = 72;

const cursors = new WeakMap<Trace, BoardCursor>();
function boardOf(trace: Trace, node: number) {
	const cursor = cursors.get(trace) ?? new BoardCursor(trace);
	cursors.set(trace, cursor);
	return cursor.boardOf(node);
}

/** Draws each node as what its row has room for. */
export function drawNodes(pen: Pen, picture: Picture) {
	const marks = picture.marks();
	const { card } = picture.survey.projection.plane.box;
	if (card && picture.survey.detail === 'cards') drawCards(pen, picture, marks, card);
	else drawRoundMarks(pen, picture, marks);
}

export function drawDiscardedEdges(pen: Pen, { survey, discards, look }: Picture) {
	pen.beginPath();
	for (const stub of discards) survey.traceStub(pen, stub);
	stroke(pen, look.palette.muted, 1, [2, 3]);
}

function drawRoundMarks(pen: Pen, picture: Picture, marks: Mark[]) {
	const { trace, survey, discards, look } = picture;
	const { palette, text } = look;
	const discOf = ({ x, y, halfWidth, growth }: Spot, most = Infinity) => ({
		x,
		y,
		radius: Math.min(halfWidth, most) * growth
	});
	const ghosts = marks.filter(({ tone }) => tone === GHOST);
	if (ghosts.length > 0) {
		const dots = ghosts.map((mark) => discOf(mark, Math.min(mark.halfWidth * 0.6, LARGEST_GHOST)));
		drawDots(pen, palette, dots, EXPANDED, ghostColour(palette));
	}
	for (const stub of discards)
		drawDisc(pen, palette, discOf(survey.spotOfStub(stub), 4), CUT, palette.muted, '');

	const own = marks.filter(({ tone }) => tone !== GHOST);
	const dots = own.filter(({ detail }) => detail === 'dots');
	const styleOf = ({ node, tone }: Mark) => tone * STATUSES.length + picture.status(node);
	for (const alike of group(dots, styleOf).values()) {
		const [{ node, tone }] = alike;
		const discs = alike.map((mark) => discOf(mark));
		drawDots(pen, palette, discs, picture.status(node), picture.colour(tone));
	}
	for (const mark of own) {
		if (mark.detail !== 'numbers') continue;
		const label = look.values ? labelOf(trace.f(mark.node), text) : '';
		drawDisc(
			pen,
			palette,
			discOf(mark),
			picture.status(mark.node),
			picture.colour(mark.tone),
			label
		);
	}
	if (look.named) nameStep(pen, picture, own);
}

/** Names the nodes that the step's sentence is about, as far as the names have room. */
function nameStep(pen: Pen, picture: Picture, marks: Mark[]) {
	const { trace, moment, look, survey } = picture;
	const { font, muted, surface } = look.palette;
	const current = trace.currentAt(moment.step);
	const style = { font, size: TEXT_SIZE, colour: muted, ground: surface };
	for (const mark of marks) {
		if (mark.node !== current && trace.nodes.parent[mark.node] !== current) continue;
		const name = look.text.names.node(mark.node - moment.root);
		const half = tagWidth(name, TEXT_SIZE) / 2;
		const clear = mark.halfWidth + (mark.node === current ? 5 : 0);
		const free = ({ x, y }: { x: number; y: number }) =>
			survey.sees({ x, y }, -half) &&
			marks.every(
				(other) =>
					Math.abs(other.x - x) >= half + other.halfWidth - 1 ||
					Math.abs(other.y - y) >= 6 + other.halfHeight
			);
		const below = { x: mark.x, y: mark.y + clear + 8 };
		const beside = [-1, 1].map((way) => ({ x: mark.x + way * (clear + half), y: mark.y }));
		const centre = (mark.node === current ? beside : [below]).find(free);
		if (!centre) continue;
		drawTag(pen, name, style, () => centre);
		marks = [...marks, { ...mark, ...centre, halfWidth: half - 2, halfHeight: 6 }];
	}
}

function drawCards(pen: Pen, picture: Picture, marks: Mark[], size: CardSize) {
	const { trace, survey, discards, look } = picture;
	const { palette, text } = look;
	const { goal } = trace.task;
	const cardOf = ({ x, y, halfWidth, growth }: Spot) => ({
		x,
		y,
		width: 2 * halfWidth * growth,
		size
	});
	for (const mark of marks)
		if (mark.tone === GHOST) drawGhostCard(pen, palette, cardOf(mark), ghostColour(palette));
	for (const stub of discards) {
		const board = afterMoves(boardOf(trace, picture.nodeAt(stub.parent)), [stub.move]);
		const face = { board, goal, moved: 0, footer: text.tree.duplicate, colour: palette.faint };
		const spot = survey.spotOfStub(stub);
		drawCard(pen, palette, cardOf(spot), { ...face, status: CUT, pale: true });
		drawMove(pen, picture, spot, stub, palette.faint);
	}
	const own = marks.filter(({ tone, growth }) => tone !== GHOST && growth > 0.15);
	for (const mark of own) {
		const { node, tone, place } = mark;
		drawCard(pen, palette, cardOf(mark), {
			board: boardOf(trace, node),
			goal,
			moved: trace.nodes.tile[node],
			footer: text.names.sum(trace, node),
			colour: picture.colour(tone),
			status: picture.status(node),
			pale: tone === MUTED
		});
		const edge = { parent: survey.atlas.parent[place], move: trace.nodes.move[node] };
		drawMove(pen, picture, mark, edge, picture.colour(tone));
	}
	for (const mark of own) drawNumber(pen, picture, mark);
}

const tagSizeFor = ({ halfWidth }: Spot) => clamp(halfWidth * 0.26, TEXT_SIZE, 12);

function moveName({ look }: Picture, card: Spot, blankMove: number) {
	const move = look.byTiles ? opposite(blankMove) : blankMove;
	return card.halfWidth * 2 < LEAST_CARD_FOR_WORDS
		? MOVE_LETTERS[move]
		: look.text.names.move[move];
}

/** A bead on the edge, in the edge's colour, or filled if the edge is on the path that is drawn thick. */
function drawMove(pen: Pen, picture: Picture, card: Spot, { parent, move }: Stub, colour: string) {
	if (parent === NO_PLACE || card.growth < 0.9) return;
	const { survey, look } = picture;
	const { atlas } = survey;
	const { font, ink, surface } = look.palette;
	const { ends, colour: pathColour } = picture.path;
	const place = atlas.childOf(parent, move);
	const onPath = place !== NO_PLACE && ends.some((end) => atlas.isAbove(place, end));
	const centre = survey.moveSpot(card, survey.spotOf(parent), atlas.sideOf(atlas.rowOf(parent)));
	const style = onPath
		? { colour: surface, ground: pathColour, outline: pathColour }
		: { colour: ink, ground: surface, outline: colour };
	drawTag(
		pen,
		moveName(picture, card, move),
		{ ...style, font, size: tagSizeFor(card) },
		() => centre
	);
}

/** A card's one number, on its corner and clear of its move. */
function drawNumber(pen: Pen, picture: Picture, mark: Mark) {
	const { trace, look, moment } = picture;
	const { node, x, y, halfWidth, halfHeight, growth } = mark;
	const expanded = picture.status(node) === EXPANDED;
	if (growth < 0.9 || !(look.named || expanded)) return;
	const { font, ink, surface, tile } = look.palette;
	const size = tagSizeFor(mark);
	const label = look.named
		? look.text.names.node(node - moment.root)
		: `${trace.nodes.leftAt[node]}`;
	const move = trace.nodes.depth[node] ? moveName(picture, mark, trace.nodes.move[node]) : '';
	const style = { font, size, colour: expanded ? surface : ink, ground: expanded ? ink : tile };
	drawTag(pen, label, style, (half) => ({
		x: Math.min(x - halfWidth + half - 5, x - tagWidth(move, size) / 2 - half - 2),
		y: y - halfHeight - 2.5
	}));
}
