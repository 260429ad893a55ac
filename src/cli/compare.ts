import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { word } from '../lib/puzzle/input-error.ts';
import { finish } from '../lib/puzzle/job.ts';
import {
	EXPERIMENT_NAMES,
	planExperiment,
	type ExperimentPlan
} from '../lib/settings/experiment.ts';
import { readSettings, setting } from '../lib/settings/schema.ts';
import { between, oneOf } from '../lib/settings/values.ts';
import { findingsOf } from '../lib/study/experiment/findings.ts';
import { Results } from '../lib/study/experiment/results.ts';
import { summarise } from '../lib/study/experiment/summary.ts';
import { panelNames } from '../lib/text/conventions.ts';
import { experiment as words } from '../lib/text/en/site/experiment.ts';
import { en } from '../lib/text/en/index.ts';
import { depthTable, rawCsv, summaryTable } from '../lib/text/experiment-tables.ts';
import { toLatex, toMarkdown, type Table } from '../lib/text/tables.ts';
import { accepted } from '../lib/worker/answers.ts';
import { runExperiment, type StudyWorker } from '../lib/worker/experiment.ts';
import type { StudyApi } from '../lib/worker/study-api.ts';
import { readArguments, readText, UsageError } from './arguments.ts';

const OWN_SETTINGS = {
	format: setting(oneOf(['table', 'csv', 'markdown', 'latex']), 'table'),
	workers: setting(between(1, 256, true), null)
};

function aligned(table: Table): string {
	const widths = table[0].map((_, column) =>
		Math.max(...table.map((row) => String(row[column]).length))
	);
	const pad = (cell: Table[number][number], column: number) =>
		String(cell)[column === 0 ? 'padEnd' : 'padStart'](widths[column]);
	return table.map((row) => `${row.map(pad).join('  ')}\n`).join('');
}

async function runOnThreads(plan: ExperimentPlan, size: number): Promise<Results> {
	const results = new Results(plan.count, plan.solvers.length);
	const threads = Array.from(
		{ length: Math.min(size, results.total) },
		() => new Worker(new URL('cli-worker.js', import.meta.url))
	);
	const pool = threads.map((thread): StudyWorker => {
		const api = wrap<StudyApi>(nodeEndpoint(thread));
		return { call: async (ask) => accepted(await ask(api)) };
	});
	const status = (line: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${line}`);
	try {
		await runExperiment(plan, pool, results, () =>
			status(words.progress(results.done, results.total))
		);
	} finally {
		status('');
		for (const thread of threads) void thread.terminate();
	}
	return results;
}

export async function compare(args: string[]): Promise<number> {
	const { settings, has, path } = readArguments(
		args,
		[...EXPERIMENT_NAMES, ...Object.keys(OWN_SETTINGS)],
		['csv']
	);
	const { format, workers } = readSettings(OWN_SETTINGS, settings);
	if (path && (settings.starts ?? 'list') !== 'list')
		throw new UsageError(`Give either a file or --starts ${settings.starts}, not both.`);
	const plan = planExperiment(
		path ? { ...settings, starts: 'list', boards: await readText(path) } : settings
	);
	for (const [name, starts] of Object.entries({ depths: 'depth', moves: 'walk', boards: 'list' }))
		if (name in settings && plan.starts !== starts)
			throw new UsageError(
				`--${name} is for --starts ${starts}, but the starts are “${plan.starts}”.`
			);
	const results = await runOnThreads(plan, workers ?? availableParallelism());
	if (format === 'csv' || has('csv')) {
		for (const piece of rawCsv(plan, results)) process.stdout.write(piece);
		return 0;
	}
	const tasks = plan.solvers.map(({ task }) => task);
	const names = panelNames(tasks, en, true);
	const summaries = finish(summarise(results));
	const tables = [summaryTable, ...(plan.starts === 'depth' ? [depthTable] : [])].map((table) =>
		table(names, summaries, en, words)
	);
	console.log(
		tables.map({ table: aligned, markdown: toMarkdown, latex: toLatex }[format]).join('\n')
	);
	if (format === 'table')
		for (const finding of findingsOf(tasks, names, summaries))
			console.log(word(words.findings, finding));
	return 0;
}
