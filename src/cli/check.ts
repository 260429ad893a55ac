import { formatBoard } from '../lib/puzzle/board.ts';
import { CHECK_SETTINGS, readBrief } from '../lib/settings/check.ts';
import { checkOutput } from '../lib/study/check/result.ts';
import { headingOf, isJudged, tellConclusion, tellRun } from '../lib/text/check-report.ts';
import { readArguments, UsageError } from './arguments.ts';
import { asLine, voice } from './check-voice.ts';
import { readText } from './input.ts';
import { print } from './output.ts';

export async function check(args: string[]): Promise<number> {
	const { settings, has, path } = readArguments(args, Object.keys(CHECK_SETTINGS), ['json']);
	const brief = readBrief(settings);
	if (!path && process.stdin.isTTY && !brief.expanded)
		throw new UsageError('Give a file that holds the program’s output, or - for standard input.');
	const output = !path && brief.expanded && process.stdin.isTTY ? '' : await readText(path ?? '-');
	const { result, run, conclusion, next } = checkOutput(output, brief);

	const { words } = voice;
	const puzzle = run && words.puzzle(formatBoard(run.start), formatBoard(run.goal));
	const lines = [
		headingOf(conclusion, [run], voice).text,
		...(puzzle ? [run.goalIsGuess ? `${puzzle} ${words.goalGuessed}` : puzzle] : []),
		...[
			...tellRun(run, brief.algorithm !== undefined, voice),
			...tellConclusion(conclusion, 1, voice)
		].map(asLine),
		...(next
			? [
					`More runs could settle it: try ${formatBoard(next)}, or let “slidestar test” choose and make them.`
				]
			: [])
	];
	await print(`${has('json') ? JSON.stringify(result) : lines.join('\n')}\n`);
	if (result.mistakes.length > 0) return 1;
	return isJudged(run) ? 0 : 2;
}
