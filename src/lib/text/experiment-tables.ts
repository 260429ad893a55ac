import { range, union } from 'd3';
import type { ExperimentPlan } from '../settings/experiment.ts';
import { formatPanels } from '../settings/panels.ts';
import { OUTCOMES, PENDING, UNSOLVABLE, type Results } from '../study/experiment/results.ts';
import { startAt } from '../study/experiment/starts.ts';
import { MEASURES, type SolverSummary } from '../study/experiment/summary.ts';
import type { Formats } from './formats.ts';
import type { SiteDictionary } from './site.ts';
import { boardCell, toCsv, type Table } from './tables.ts';

type Words = SiteDictionary['experiment'];

export const STATISTICS = ['mean', 'median', 'spread'] as const;
const COSTS: readonly string[] = ['ms', 'expanded', 'generated', 'maxFrontier'];

const shown = (value: number | undefined, { roughly }: Formats, atLeast?: boolean) =>
	value === undefined || Number.isNaN(value) ? '–' : (atLeast ? '≥ ' : '') + roughly(value);

/** Three rows for each solver. A cost that includes runs cut short is marked as a lower bound. */
export function summaryTable(
	names: string[],
	summaries: SolverSummary[],
	formats: Formats,
	words: Words
): Table {
	const rows = summaries.flatMap(({ statistics, solved, limited }, solver) =>
		STATISTICS.map((statistic, row) => [
			[
				names[solver],
				words.solvedOf(solved, solved + limited),
				limited > 0 ? words.atLimit(limited) : ''
			][row],
			words.statistics[statistic],
			...MEASURES.map((measure) =>
				shown(
					statistics[measure][statistic],
					formats,
					limited > 0 && statistic !== 'spread' && COSTS.includes(measure)
				)
			)
		])
	);
	return [
		[words.solver, words.statistic, ...MEASURES.map((measure) => words.measures[measure])],
		...rows
	];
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
	branching: 'branching'
};
const OUTCOME_NAMES = OUTCOMES.map((name, outcome) =>
	outcome > UNSOLVABLE ? `${name} limit` : name
);
const STARTS_PER_PIECE = 200;

/** Every finished run, in pieces. Being for programs, it is the same in every language. */
export function* rawCsv(plan: ExperimentPlan, results: Results): Generator<string> {
	yield toCsv([['number', 'board', 'solver', 'outcome', ...Object.values(RAW_COLUMNS)]]);
	const fields = Object.keys(RAW_COLUMNS) as (keyof typeof RAW_COLUMNS)[];
	const solvers = plan.solvers.map(({ spec, task }, solver) => ({
		name: formatPanels([{ ...spec, heuristic: task.heuristic ?? undefined }]),
		outcome: results.reader(solver, 'outcome'),
		readers: fields.map((field) => results.reader(solver, field))
	}));
	const cell = (value: number) =>
		Number.isNaN(value) ? '' : Number.isInteger(value) ? value : +value.toPrecision(5);
	for (let first = 0; first < plan.count; first += STARTS_PER_PIECE) {
		const rows = range(first, Math.min(first + STARTS_PER_PIECE, plan.count)).flatMap((start) => {
			const finished = solvers.filter(({ outcome }) => outcome(start) !== PENDING);
			const board = finished.length > 0 ? boardCell(startAt(plan, start)) : '';
			return finished.map(({ name, outcome, readers }) => [
				start + 1,
				board,
				name,
				OUTCOME_NAMES[outcome(start)],
				...readers.map((read) => cell(read(start)))
			]);
		});
		yield rows.length > 0 ? toCsv(rows) : '';
	}
}
