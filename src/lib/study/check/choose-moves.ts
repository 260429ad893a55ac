import { least, sum } from 'd3';
import type { Item, Span } from '../../puzzle/read/scan/items.ts';
import type { Brief } from '../../settings/check.ts';
import { playCells, playDirections, playTiles, solves, type Played, type Puzzle } from './play.ts';
import { compass, keyboard, numbers, usual, type Written } from './read/directions.ts';
import { moveLists, type MoveList } from './read/moves.ts';
import { standardGoalOf } from './read/puzzle.ts';

/** One way to read a solution out of an output. */
export interface Answer {
	played: Played;
	/** The same directions as the other mover's, when neither reading works. */
	otherwise?: Played;
	spans: Span[];
}

/** A digit beside a direction may name a tile, or repeat the move. */
const MOST_REPEATS = 15;

function spellings(moves: Written[]): number[][] {
	const repeated = (side: 'before' | 'after') =>
		moves.flatMap((move) =>
			Array<number>(Math.min(move[side] ?? 1, MOST_REPEATS)).fill(move.value)
		);
	const sides = (['after', 'before'] as const).filter((side) => moves.some((move) => move[side]));
	return [moves.map(({ value }) => value), ...sides.map(repeated)];
}

/** The lists of moves in an output, in every notation. */
export class WrittenMoves {
	private readonly directions: MoveList[];
	private readonly keys: MoveList[];
	private readonly numbers: MoveList[];

	constructor(
		lines: Item[][],
		cells: number,
		private readonly mover: Brief['directions']
	) {
		// Lower-case “new” and “see” are words before they are points of the compass.
		const points = moveLists(lines, compass).map((list) => ({
			...list,
			plain:
				list.plain &&
				list.moves.length > 1 &&
				(list.named || /^[NSWE]/.test(list.moves[0].item.text))
		}));
		this.directions = [...moveLists(lines, usual), ...points];
		this.keys = moveLists(lines, keyboard);
		this.numbers = moveLists(lines, numbers(cells));
	}

	/** The shortest reading that solves the puzzle. Chance does not solve one, so any reading will do. */
	solving(puzzle: Puzzle): Answer | undefined {
		const exchanged = (directions: number[]) => directions.map((move) => move ^ 2);
		const isNear = (count: number) =>
			count >=
			puzzle.start.cells.filter((tile, cell) => tile && tile !== puzzle.goal.cells[cell]).length;
		const answers = [
			...[...this.directions, ...this.keys].flatMap(({ moves, spans }) =>
				spellings(moves)
					.filter(({ length }) => isNear(length))
					.flatMap((directions) => [
						...this.asDirections(puzzle, directions),
						...(directions.length > 3 ? this.asDirections(puzzle, exchanged(directions)) : []).map(
							(played) => ({ ...played, transposed: true })
						)
					])
					.map((played) => ({ played, spans }))
			),
			...this.numbers
				// A lone small number is likelier a total, unless it is called the solution.
				.filter(({ moves, plain }) => isNear(moves.length) && (moves.length > 1 || plain))
				.flatMap(({ moves, spans }) =>
					this.asNumbers(puzzle, moves).map((played) => ({ played, spans }))
				)
		];
		return least(
			answers.filter(({ played }) => solves(played, puzzle.goal)),
			({ played }) => played.length
		);
	}

	/** When none solves it: the list that is plainly meant to, or the word that spoils that list. */
	failing(puzzle: Puzzle): { answer?: Answer; stray?: MoveList['stray'] } {
		const merit = ({ named, moves }: MoveList) => -(Number(named) * 1e6 + moves.length);
		const list = least(
			this.directions.filter(({ plain }) => plain),
			merit
		);
		if (list?.stray) return { stray: list.stray };
		const amiss = (played: Played) =>
			played.wraps ? -2 : !played.illegal && standardGoalOf(played.end) ? -1 : played.amiss;
		if (list) {
			const readings = least(
				spellings(list.moves).map((directions) =>
					this.asDirections(puzzle, directions).sort((a, b) => amiss(a) - amiss(b))
				),
				([best]) => amiss(best)
			) as Played[];
			const reversed = list.moves.map(({ value }) => value).reverse();
			const backwards = this.asDirections(puzzle, reversed).some((played) =>
				solves(played, puzzle.goal)
			);
			return {
				answer: { played: { ...readings[0], backwards }, otherwise: readings[1], spans: list.spans }
			};
		}
		// Numbers may be a code for directions, or anything else, unless they begin well as tiles.
		const answers = this.numbers
			.filter(
				({ plain, stray, moves }) =>
					plain && !stray && moves.length > 2 && new Set(moves.map(({ item }) => item)).size > 1
			)
			.map(({ moves, spans }) => ({
				played: playTiles(
					puzzle,
					moves.map(({ value }) => value)
				),
				spans,
				moves
			}))
			.filter(
				({ played, moves }) =>
					played.wraps ||
					(played.moves.length >= 2 &&
						sum(moves, ({ value }) => Number(value > 4)) > 0 &&
						moves.every(({ value }) => value > 0 && value < puzzle.start.cells.length))
			);
		return { answer: least(answers, ({ played }) => amiss(played)) };
	}

	private asDirections(puzzle: Puzzle, directions: number[]): Played[] {
		const movers = this.mover ? [this.mover === 'tiles'] : [false, true];
		return movers.map((ofTile) => playDirections(puzzle, directions, ofTile));
	}

	private asNumbers(puzzle: Puzzle, moves: Written[]): Played[] {
		const values = moves.map(({ value }) => value);
		const afterCount = values[0] === values.length - 1 ? [playTiles(puzzle, values.slice(1))] : [];
		const cells = values.length > 1 ? [0, 1].map((base) => playCells(puzzle, values, base)) : [];
		return [playTiles(puzzle, values), ...afterCount, ...cells];
	}
}
