import { word } from '../lib/puzzle/input-error.ts';
import { finish } from '../lib/puzzle/job.ts';
import {
	EXPERIMENT_NAMES,
	skippedSettings,
	type ExperimentPlan
} from '../lib/settings/experiment.ts';
import { kebabCase, readSettings, setting } from '../lib/settings/schema.ts';
import { between, oneOf } from '../lib/settings/values.ts';
import { findingsOf } from '../lib/study/experiment/findings.ts';
import { planInFull } from '../lib/study/experiment/plan.ts';
import { Results } from '../lib/study/experiment/results.ts';
import { goalAt, startAt } from '../lib/study/experiment/starts.ts';
import { summarise } from '../lib/study/experiment/summary.ts';
import { panelNames } from '../lib/text/conventions.ts';
import { en } from '../lib/text/en/index.ts';
import { experiment as words } from '../lib/text/en/site/experiment.ts';
import { depthTable, rawCsv, summaryNotes, summaryTable } from '../lib/text/experiment-tables.ts';
import { REPORT_FORMATS } from '../lib/text/report-formats.ts';
import type { Table } from '../lib/text/tables.ts';
import { runExperiment } from '../lib/worker/experiment.ts';
import { readArguments, UsageError } from './arguments.ts';
import { noteOtherGoals, spellGoal } from './goals.ts';
import { noteReading, readText } from './input.ts';
import { note, print } from './output.ts';
import { mostThreads, startThread } from './threads.ts';

const OWN_SETTINGS = {
	format: setting(oneOf(['table', 'csv', 'markdown', 'latex']), 'table'),
	workers: setting(between(1, 256, true), null)
};

function aligned(table: Table, notes: string[]): string {
	const widths = table[0].map((_, column) =>
		Math.max(...table.map((row) => String(row[column]).length))
	);
	const pad = (cell: Table[number][number], column: number) =>
		String(cell)[column === 0 ? 'padEnd' : 'padStart'](widths[column]);
	return [...table.map((row) => row.map(pad).join('  ')), ...notes, ''].join('\n');
}

async function runOnThreads(plan: ExperimentPlan, size: number): Promise<Results> {
	const results = new Results(plan.count, plan.solvers.length);
	const pool = Array.from({ length: Math.min(size, plan.count) }, startThread);
	const status = (line: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${line}`);
	try {
		await runExperiment(plan, pool, results, () =>
			status(words.progress(results.done, results.total))
		);
	} finally {
		status('');
		for (const thread of pool) thread.close();
	}
	return results;
}

export async function compare(args: string[]): Promise<number> {
	const { settings, has, path } = readArguments(
		args,
		[...EXPERIMENT_NAMES.filter((name) => name !== 'pairs'), ...Object.keys(OWN_SETTINGS)],
		['csv', 'pairs']
	);
	const { format, workers } = readSettings(OWN_SETTINGS, settings);
	if (path && (settings.starts ?? 'list') !== 'list')
		throw new UsageError(`Give either a file or --starts ${settings.starts}, not both.`);
	if (has('pairs')) settings.pairs = 'true';
	const plan = planInFull(
		path ? { ...settings, starts: 'list', boards: await readText(path) } : settings
	);
	for (const [name, starts] of Object.entries({
		depths: 'depth',
		moves: 'walk',
		boards: 'list',
		pairs: 'list'
	}))
		if (name in settings && plan.starts !== starts)
			throw new UsageError(
				`--${name} is for --starts ${starts}, but the starts are “${plan.starts}”.`
			);
	const tasks = plan.solvers.map(({ task }) => task);
	const names = panelNames(tasks, en, true);
	noteReading(plan.notes);
	for (const [name, solvers] of skippedSettings(plan))
		note(
			words.skipped(
				`--${kebabCase(name)}`,
				solvers.map((solver) => names[solver])
			)
		);
	const threads = Math.min(workers ?? Infinity, mostThreads());
	if (workers && threads < workers)
		note(`--workers is lowered to ${threads}, the most that help here.`);

	const results = await runOnThreads(plan, threads);
	const summaries = finish(summarise(results));
	for (const start of summaries[0].unsolvable.slice(0, 1))
		noteOtherGoals(startAt(plan, start), goalAt(plan, start));
	if (format === 'csv' || has('csv')) {
		for (const piece of rawCsv(plan, results)) await print(piece);
		return 0;
	}
	const write = { table: aligned, ...REPORT_FORMATS }[format];
	await print(write(summaryTable(names, summaries, en, words), summaryNotes(summaries, words)));
	if (plan.starts === 'depth')
		await print(`\n${write(depthTable(names, summaries, en, words), [])}`);
	if (format !== 'table') return 0;
	const goal = plan.goals ? 'Each start has its own goal.' : `The goal is ${spellGoal(plan.goal)}.`;
	const findings = findingsOf(tasks, names, summaries).map((each) => word(words.findings, each));
	await print(['', goal, ...findings, ''].join('\n'));
	return 0;
}
