import { range, rollups, scaleSymlog } from 'd3';
import type { Job } from '../../puzzle/job.ts';
import { Figure, type FigureStyle, type Subject } from '../figure.ts';
import { SLIDE, TICKS_PER_SECOND, type Shot } from './film.ts';

const [SECONDS_PER_STEP, MOST_SECONDS, OPENING_SECONDS, CLOSING_SECONDS] = [0.8, 12, 1, 3];
const TICKS_PER_PICTURE = 2;
const MOST_STEPS_AS_CARDS = 50;
/** Text gives way where that lets the nodes be boards. */
const TEXT_SIZES = [13, 11.5, 10];

/** The steps that a film shows, and for how many ticks. A long search begins slowly, and speeds up. */
export function paced(last: number): [step: number, ticks: number][] {
	const seconds = Math.min(last * SECONDS_PER_STEP, MOST_SECONDS);
	const pictures = Math.round((seconds * TICKS_PER_SECOND) / TICKS_PER_PICTURE);
	const evenUpTo = seconds < MOST_SECONDS ? 1000 : 4;
	const place = scaleSymlog([0, last], [0, pictures]).constant(evenUpTo);
	const shown = rollups(
		range(pictures),
		({ length }) => length * TICKS_PER_PICTURE,
		(picture) => Math.floor(place.invert(picture))
	);
	if (shown.length > 0) shown[0][1] += OPENING_SECONDS * TICKS_PER_SECOND;
	return [...shown, [last, CLOSING_SECONDS * TICKS_PER_SECOND]];
}

function* steadyFigure(subjects: Subject[], style: FigureStyle): Job<Figure> {
	const figureWith = (textSize: number) =>
		Figure.of(subjects, style, { size: SLIDE, steady: true, textSize });
	if (subjects.every(({ step }) => step <= MOST_STEPS_AS_CARDS))
		for (const textSize of TEXT_SIZES) {
			const figure = yield* figureWith(textSize);
			const pictures = yield* figure.pictures();
			if (pictures.every(({ survey }) => survey.detail === 'cards')) return figure;
		}
	return yield* figureWith(TEXT_SIZES[0]);
}

/** The panels from the start to the step `last`. Every node keeps the place that it has there. */
export function* searchFilm(
	subjectsAt: (step: number) => Subject[],
	last: number,
	moves: boolean,
	style: FigureStyle
): Job<Shot[]> {
	const figure = yield* steadyFigure(subjectsAt(last), style);
	const steps = moves ? paced(last) : range(last + 1).map((step) => [step, 1]);
	return steps.map(([step, ticks]) => ({
		ticks,
		draw: (pen) => figure.draw(pen, subjectsAt(step))
	}));
}
