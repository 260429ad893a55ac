import { namedGoal } from '../../src/lib/puzzle/goals.ts';
import { shuffle } from '../../src/lib/puzzle/shuffle.ts';
import { Inquiry } from '../../src/lib/study/check/inquiry.ts';
import { outputOf, programFor } from './check-programs.js';

export const MOST_RUNS = 3;

/** A student pastes a run on a board of their own, and then on each board that they are asked for. */
export function dialogueWith(kind, seed) {
	const program = programFor(kind, seed);
	const { algorithm, heuristic, goal, stated } = program;
	const inquiry = new Inquiry(
		{
			goal,
			...(stated && { algorithm }),
			...(stated && heuristic !== 'none' && { heuristic })
		},
		'open'
	);
	const moves = 6 + (seed % 11);
	let start = shuffle(namedGoal(goal, { rows: 3, cols: 3 }), { method: 'exact', moves, seed });
	let conclusion;
	for (let run = 1; start && run <= MOST_RUNS; run++) {
		inquiry.add(outputOf(program, start.cells), { start });
		conclusion = inquiry.conclude();
		start = run < MOST_RUNS && inquiry.nextBoard(conclusion);
	}
	return { program, ...conclusion, runs: inquiry.runs };
}

const SYMPTOMS = ['not-shortest', 'illegal-move', 'wrong-order', 'wrong-h', 'wrong-f'];

/** Mistakes that the program does not have. A symptom of its real mistake is none. */
export const falseCharges = ({ program, mistakes }) =>
	mistakes.filter(
		(mistake) => mistake !== program.mistake && !(program.mistake && SYMPTOMS.includes(mistake))
	);

/** Some mistakes never change a solution, so nothing else can show them. */
export const showsItsSearch = ({ count, log }) => count !== null || log !== null;
