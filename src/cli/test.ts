import { least } from 'd3';
import { formatBoard } from '../lib/puzzle/board.ts';
import { PROGRAM_SETTINGS, READING_SETTINGS, readBrief } from '../lib/settings/check.ts';
import { labQuery } from '../lib/settings/lab.ts';
import { readSettings, setting } from '../lib/settings/schema.ts';
import { between } from '../lib/settings/values.ts';
import { Exam, type ExamResult, type Trial } from '../lib/study/check/exam.ts';
import { isCause } from '../lib/study/check/mistakes.ts';
import { resultOf } from '../lib/study/check/result.ts';
import { labFor } from '../lib/text/check-link.ts';
import { headingOf, tellConclusion, tellRun, type Sentence } from '../lib/text/check-report.ts';
import { formatGoal } from '../lib/text/conventions.ts';
import { counted } from '../lib/text/en/formats.ts';
import { readArguments, UsageError } from './arguments.ts';
import { asLine, voice } from './check-voice.ts';
import { print } from './output.ts';
import { execute } from './test-run.ts';

const LIMITS = { timeout: setting(between(0.1, 3600, false), 10) };
const NAMES = Object.keys({ ...PROGRAM_SETTINGS, ...READING_SETTINGS, ...LIMITS });

const FAILURES = {
	crash: {
		heading: 'Failed: the program crashed',
		tell: (detail: string) => `It ended with ${detail}`
	},
	hang: {
		heading: 'Failed: the program hung',
		tell: (detail: string) => `It was stopped after ${detail}.`
	},
	flood: {
		heading: 'Failed: the program printed without end',
		tell: (detail: string) => `It was stopped after printing ${detail}.`
	}
};
const PROGRESS = { passed: 'ok', failed: 'failed', excused: 'stopped', unread: 'not understood' };

function showProgress({ start, distance, mark, execution: { failure, seconds } }: Trial) {
	const ending = mark === 'failed' && failure ? failure.code : PROGRESS[mark];
	console.error(
		`${formatBoard(start)}  ${counted(distance, 'move').padStart(8)}  ${seconds.toFixed(2).padStart(5)} s  ${ending}`
	);
}

function tellTrial(
	{ run, execution: { failure, output }, mark }: Trial,
	stated: boolean
): Sentence[] {
	if (mark === 'passed')
		return [
			{
				good: null,
				text: 'Its answer is right, but with this count no correct program is left that matches.'
			}
		];
	const ending =
		failure && !run?.solution
			? [{ good: false, text: FAILURES[failure.code].tell(failure.detail) }]
			: [];
	if (!run || (ending.length > 0 && run.findings.length === 0)) return ending;
	if (output.trim() === '') return [{ good: false, text: 'The program printed nothing.' }];
	return [
		...ending,
		...tellRun(run, stated, voice).filter(({ good }) => mark !== 'failed' || good !== true)
	];
}

/** The easiest board that shows a mistake; for one that only counts prove, the first that no correct program matched. */
const smallestFailing = ({ trials, passed }: ExamResult) =>
	least(
		trials.filter(({ mark }) => mark === 'failed' || mark === 'unread'),
		({ distance }) => distance
	) ?? (passed ? undefined : trials.find(({ departs }) => departs));

function headingFor(exam: ExamResult): string {
	const { passed, conclusion, trials } = exam;
	const failure =
		conclusion.mistakes.join() === 'no-answer' && smallestFailing(exam)?.execution.failure;
	if (passed === null) return 'Cannot tell: there was an output that could not be checked';
	if (failure) return FAILURES[failure.code].heading;
	const { text } = headingOf(
		conclusion,
		trials.map(({ run }) => run),
		voice
	);
	return passed ? `Passed: ${text[0].toLowerCase()}${text.slice(1)}` : text;
}

function report(exam: ExamResult, stated: boolean): string[] {
	const { goal, trials, conclusion } = exam;
	const failing = smallestFailing(exam);
	const runs = trials.map(({ run }) => run);
	const slow = trials.find(({ mark }) => mark === 'excused');

	return [
		headingFor(exam),
		`${counted(trials.length, 'run')}, to the goal ${formatGoal(goal)}.`,
		...tellConclusion(
			// That no model has a right program's conventions is nothing to tell its author.
			exam.passed && conclusion.suspicions.length === 0 && conclusion.tracing !== 'correct'
				? { ...conclusion, tracing: null }
				: conclusion,
			runs.filter((run) => run?.count || run?.solution).length,
			voice
		).map(asLine),
		...(slow
			? [
					asLine({
						good: null,
						text: `On ${formatBoard(slow.start)}, ${counted(slow.distance, 'move')} from the goal, it was stopped after ${slow.execution.failure?.detail}. A slow but correct program might be, so no harder board was tried.`
					})
				]
			: []),
		...(failing
			? [
					`Smallest failing board: ${formatBoard(failing.start)}, ${counted(failing.distance, 'move')} from the goal.`,
					...tellTrial(failing, stated || conclusion.mistakes.some(isCause)).map(asLine)
				]
			: []),
		...(failing ? [`In the lab: ${labQuery(labFor({ start: failing.start, goal }))}`] : [])
	];
}

function asJson(exam: ExamResult) {
	const { goal, trials, conclusion, passed } = exam;
	const failing = smallestFailing(exam);
	return {
		passed: passed === true,
		mistakes: conclusion.mistakes,
		suspicions: conclusion.suspicions,
		goal: formatBoard(goal),
		failing: failing ? formatBoard(failing.start) : null,
		failure: (failing && !failing.run?.solution && failing.execution.failure?.code) || null,
		query: failing ? labQuery(labFor({ start: failing.start, goal })) : null,
		runs: trials.map(({ start, distance, mark, run, execution }) => {
			const { solution, order, count } = resultOf(run, conclusion);
			return {
				start: formatBoard(start),
				distance,
				mark,
				failure: execution.failure?.code ?? null,
				seconds: +execution.seconds.toFixed(3),
				solution,
				order,
				count
			};
		})
	};
}

export async function test(args: string[]): Promise<number> {
	const split = args.indexOf('--');
	const command = split < 0 ? [] : args.slice(split + 1);
	if (!command[0])
		throw new UsageError(
			'Give the program after --, as in: slidestar test -- python3 solver.py {}'
		);
	const { settings, has, path } = readArguments(args.slice(0, split), NAMES, ['json']);
	if (path) throw new UsageError(`Put ${path} after --, with the rest of the command.`);
	const brief = readBrief(settings);
	const { timeout } = readSettings(LIMITS, settings);

	const exam = await new Exam(
		brief,
		(start) => execute(command, start, timeout),
		showProgress
	).take();
	const text = has('json')
		? JSON.stringify(asJson(exam))
		: report(exam, brief.algorithm !== undefined).join('\n');
	await print(`${text}\n`);
	return exam.passed === null ? 2 : Number(!exam.passed);
}
