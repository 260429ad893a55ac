import { easeCubicOut, max, range, scaleLinear } from 'd3';
import { NO_MOVE } from '../../puzzle/moves.ts';
import type { ExportStyle } from '../formats.ts';
import { Sketch } from '../sketch.ts';
import type { Solution } from '../solution.ts';
import { SLIDE, TICKS_PER_SECOND, type Shot } from './film.ts';

const MARGIN = 56;
const BOARD = { top: 150, side: 510 };
const CHART = { left: 650, right: SLIDE.width - MARGIN, top: 420, bottom: 660 };
/** A longer solution is played faster, down to one picture a move. */
const MOST_SECONDS = 30;
const [SLIDING_TICKS, MOST_TICKS_PER_MOVE] = [5, 16];

/** h beside what the solution really has left, up to the board at `index`. */
function drawChart(sketch: Sketch, { stations }: Solution, index: number) {
	const { pen, palette } = sketch;
	const x = scaleLinear([0, Math.max(stations.length - 1, 1)], [CHART.left, CHART.right]);
	const highest = max(stations, ({ h, left }) => Math.max(h ?? 0, left)) || 1;
	const y = scaleLinear([0, highest], [CHART.bottom, CHART.top]);
	pen.fillStyle = palette.faint;
	pen.fillRect(CHART.left, CHART.bottom, CHART.right - CHART.left, 1);
	for (const [measure, colour] of [
		['left', palette.muted],
		['h', palette.accent]
	] as const) {
		const values = stations.slice(0, index + 1).flatMap((station) => station[measure] ?? []);
		if (values.length === 0) continue;
		Object.assign(pen, { strokeStyle: colour, fillStyle: colour, lineWidth: 3 });
		pen.beginPath();
		values.forEach((value, at) => pen.lineTo(x(at), y(value)));
		pen.stroke();
		pen.beginPath();
		pen.arc(x(index), y(values[index]), 7, 0, 2 * Math.PI);
		pen.fill();
	}
}

function drawSlide(
	sketch: Sketch,
	solution: Solution,
	style: ExportStyle,
	index: number,
	share: number
) {
	const { palette, text, words } = style;
	const { title, note, stations, leftName } = solution;
	const { board, move, moved, g, h, f, left } = stations[index];
	const widest = SLIDE.width - 2 * MARGIN;
	sketch.clear(SLIDE.width, SLIDE.height);
	sketch.write(title, MARGIN, 60, { size: 34, weight: 600, widest });
	sketch.write(note, MARGIN, 102, { size: 20, colour: palette.muted, widest });
	const cell = BOARD.side / Math.max(board.rows, board.cols);
	sketch.board(board, [MARGIN, BOARD.top], cell, moved, share);

	const beside = (words: string, y: number, size: number, colour?: string) =>
		sketch.write(words, CHART.left, y, { size, colour, widest: CHART.right - CHART.left });
	const count = words.solution.moveOf(index, stations.length - 1);
	const { colon } = text.punctuation;
	beside(move === NO_MOVE ? words.solution.start : count + colon + text.names.move[move], 178, 36);
	beside(text.names.costs(g, null, f).join('   '), 254, 30);
	if (h !== null) beside(`h = ${text.number(h)}`, 306, 30, palette.accent);
	beside(leftName + colon + text.number(left), 358, 30, palette.muted);
	drawChart(sketch, solution, index);
}

/** One large board that slides from the start to the goal. */
export function solutionFilm(solution: Solution, moves: boolean, style: ExportStyle): Shot[] {
	const last = solution.stations.length - 1;
	const shot = (index: number, ticks: number, share = 1): Shot => ({
		ticks,
		*draw(pen) {
			yield;
			drawSlide(new Sketch(pen, style.palette), solution, style, index, share);
		}
	});
	if (!moves) return range(last + 1).map((index) => shot(index, 1));
	const perMove = Math.min(
		Math.ceil((MOST_SECONDS * TICKS_PER_SECOND) / last),
		MOST_TICKS_PER_MOVE
	);
	const sliding = perMove > SLIDING_TICKS ? SLIDING_TICKS : 1;
	return range(last + 1).flatMap((index) => [
		...range(1, index === 0 ? 0 : sliding).map((tick) =>
			shot(index, 1, easeCubicOut(tick / sliding))
		),
		shot(index, index === 0 || index === last ? 2 * TICKS_PER_SECOND : perMove - sliding + 1)
	]);
}
