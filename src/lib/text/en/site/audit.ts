import { counted, number, percent } from '../formats.ts';

const boards = (count: number) => counted(count, 'board');

export const audit = {
	intro:
		'Check a heuristic, or a formula of your own, on every solvable 8-puzzle. Each answer is exact.',
	heuristic: 'Heuristic or formula',
	against: 'Compare with',
	check: 'Check',
	tryThese: 'Try',

	unchecked: 'Press Check for the answers.',
	checked: (count: number, ms: string) => `Checked ${boards(count)} in ${ms}.`,
	admissible: {
		yes: 'Admissible',
		no: 'Not admissible',
		holds: 'It never overestimates the moves left, so A* returns a shortest solution.',
		fails: (count: number) => `It overestimates on ${boards(count)}. The simplest:`,
		example: (h: number, distance: number) =>
			`h = ${number(h)}, but ${counted(distance, 'move is', 'moves are')} enough`
	},
	misled: {
		searching: 'Looking for a board on which A* is misled…',
		found: (found: number, shortest: number) =>
			`A* really returns ${found} moves here, where ${shortest} are enough`,
		never: 'Even so, A* with default settings returns a shortest solution on every board.',
		unknown: (untried: number) =>
			`A* was not misled on the boards nearest the goal; ${number(untried)} that might mislead it were not tried.`
	},
	consistent: {
		yes: 'Consistent',
		no: 'Not consistent',
		holds: 'No move changes it by more than 1, so A* never expands a board twice.',
		fails: (count: number, moves: number) =>
			`It changes by more than 1 across ${number(count)} of the ${number(moves)} pairs of boards one move apart. The simplest:`,
		atGoal: (h: number) => `It is ${number(h)} at the goal, where it should be 0.`,
		example: (h: number, next: number) => `h falls from ${number(h)} to ${number(next)} in one move`
	},
	dominance: {
		dominates: (rival: string) => `Dominates ${rival}`,
		dominated: (rival: string) => `Dominated by ${rival}`,
		equal: (rival: string) => `Equal to ${rival}`,
		neither: (rival: string) => `Neither it nor ${rival} dominates`,
		counts: (above: number, below: number) =>
			`It is higher on ${boards(above)} and lower on ${number(below)}.`,
		onlyIfAdmissible: 'A higher estimate is better only while it stays admissible.',
		lower: 'The simplest on which it is lower:',
		example: (h: number, rival: number) => `h = ${number(h)} against ${number(rival)}`
	},
	heat: 'h against the true distance',
	means: (mean: number, distance: number, rival: string, rivalMean: number) =>
		`Its mean is ${number(mean)}, which is ${percent(mean / distance)} of the mean true distance, ${number(distance)}. The mean of ${rival} is ${number(rivalMean)}.`,
	heatHelp: 'A perfect heuristic would lie on the line. Anything above it is an overestimate.',
	distance: 'True distance',
	boards: 'Boards',
	cell: (count: number, distance: number, h: string) =>
		`${boards(count)} at distance ${distance} with h = ${h}`
};
