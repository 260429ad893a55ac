import { range, union } from 'd3';
import type { ExperimentPlan } from '../settings/experiment.ts';
import { formatPanels } from '../settings/panels.ts';
import { isLimit, OUTCOMES, type Results } from '../study/experiment/results.ts';
import { goalAt, startAt } from '../study/experiment/starts.ts';
import { MEASURES, type Measure, type SolverSummary } from '../study/experiment/summary.ts';
import type { experiment } from './en/site/experiment.ts';
import type { Formats } from './formats.ts';
import type { Translation } from './index.ts';
import { boardCell, toCsv, type Table } from './tables.ts';

type Words = Translation<typeof experiment>;

export const STATISTICS = ['mean', 'median', 'spread'] as const;
const COSTS: readonly string[] = ['ms', 'expanded', 'generated', 'maxFrontier'];

const shown = (value: number | undefined, { roughly }: Formats, atLeast?: boolean) =>
	value === undefined || Number.isNaN(value) ? '–' : (atLeast ? '≥ ' : '') + roughly(value);

/** Only a solved run has these. */
const OF_SOLUTIONS: readonly Measure[] = ['length', 'cost', 'excess', 'branching'];
const PARTIAL = '†';

const measuresIn = (summaries: SolverSummary[]) =>
	MEASURES.filter(
		(measure) =>
			measure !== 'cost' ||
			summaries.some(({ statistics: { cost, length } }) => cost.mean > length.mean)
	);

/** Whether a figure is of fewer starts than the others of its column may be. */
const isPartial = ({ solved, searched }: SolverSummary, measure: Measure) =>
	OF_SOLUTIONS.includes(measure) && solved > 0 && solved < searched;

/** Three rows for each solver. A cost that includes runs cut short is marked as a lower bound. */
export function summaryTable(
	names: string[],
	summaries: SolverSummary[],
	formats: Formats,
	words: Words
): Table {
	const measures = measuresIn(summaries);
	const rows = summaries.flatMap((summary, solver) => {
		const { statistics, solved, searched, stuck, limited } = summary;
		const unsolved = [stuck > 0 && words.stuck(stuck), limited > 0 && words.atLimit(limited)];
		const labels = [
			names[solver],
			words.solvedOf(solved, searched),
			unsolved.filter(Boolean).join(', ')
		];
		return STATISTICS.map((statistic, row) => [
			labels[row],
			words.statistics[statistic],
			...measures.map(
				(measure) =>
					shown(
						statistics[measure][statistic],
						formats,
						limited > 0 && statistic !== 'spread' && COSTS.includes(measure)
					) + (row === 0 && isPartial(summary, measure) ? PARTIAL : '')
			)
		]);
	});
	return [
		[words.solver, words.statistic, ...measures.map((measure) => words.measures[measure])],
		...rows
	];
}

/** That the experiment was cut short, if it was. Every table and chart of it says so. */
export function cutNote([{ searched, unsolvable, notRun }]: SolverSummary[], words: Words) {
	const done = searched + unsolvable.length;
	return notRun > 0 ? [words.findings.cut({ code: 'cut', done, total: done + notRun })] : [];
}

/** What a reader of the summary must know, wherever it is copied to. */
export function summaryNotes(summaries: SolverSummary[], words: Words): string[] {
	const unknown = summaries.some(({ solved, judged }) => judged.count < solved);
	return [
		...cutNote(summaries, words),
		summaries.some(({ limited }) => limited > 0) && `≥ ${words.notes.atLeast}`,
		summaries.some((summary) => isPartial(summary, 'length')) &&
			`${PARTIAL} ${words.notes.solvedOnly}`,
		unknown && words.notes.knownOnly
	].filter((note) => note !== false);
}

/** The textbook's layout: by depth, each solver's mean nodes generated, then its branching factor. */
export function depthTable(
	names: string[],
	summaries: SolverSummary[],
	formats: Formats,
	words: Words
): Table {
	const depths = [...union(...summaries.map(({ byDepth }) => byDepth.keys()))].sort(
		(a, b) => a - b
	);
	const measures = ['generated', 'branching'] as const;
	return [
		[
			words.depth,
			words.startCount,
			...measures.flatMap((measure) => names.map((name) => `${name}: ${words.measures[measure]}`))
		],
		...depths.map((depth) => [
			depth,
			formats.number(summaries[0].byDepth.get(depth)?.starts ?? 0),
			...measures.flatMap((measure) =>
				summaries.map(({ byDepth }) => {
					const row = byDepth.get(depth);
					return shown(row?.means[measure], formats, row?.limited && COSTS.includes(measure));
				})
			)
		])
	];
}

const RAW_COLUMNS = {
	ms: 'ms',
	expanded: 'expanded',
	generated: 'generated',
	maxFrontier: 'max_frontier',
	length: 'length',
	optimum: 'optimum',
	branching: 'branching',
	cost: 'cost',
	leastCost: 'least_cost'
};
const OUTCOME_NAMES = OUTCOMES.map((name, outcome) => (isLimit(outcome) ? `${name} limit` : name));
const STARTS_PER_PIECE = 200;

/** Every run, made or not, in pieces. Being for programs, it is the same in every language. */
export function* rawCsv(plan: ExperimentPlan, results: Results): Generator<string> {
	yield toCsv([['number', 'board', 'solver', 'outcome', ...Object.values(RAW_COLUMNS), 'goal']]);
	const fields = Object.keys(RAW_COLUMNS) as (keyof typeof RAW_COLUMNS)[];
	const solvers = plan.solvers.map(({ spec, task }, solver) => ({
		name: formatPanels([{ ...spec, heuristic: task.heuristic ?? undefined }]),
		outcome: results.reader(solver, 'outcome'),
		readers: fields.map((field) => results.measure(solver, field))
	}));
	const cell = (value: number) =>
		Number.isNaN(value) ? '' : Number.isInteger(value) ? value : +value.toPrecision(5);
	const commonGoal = plan.goals ? null : boardCell(plan.goal);
	for (let first = 0; first < plan.count; first += STARTS_PER_PIECE) {
		const rows = range(first, Math.min(first + STARTS_PER_PIECE, plan.count)).flatMap((start) => {
			const board = boardCell(startAt(plan, start));
			const goal = commonGoal ?? boardCell(goalAt(plan, start));
			return solvers.map(({ name, outcome, readers }) => [
				start + 1,
				board,
				name,
				OUTCOME_NAMES[outcome(start)],
				...readers.map((read) => cell(read(start))),
				goal
			]);
		});
		yield toCsv(rows);
	}
}
