import { spawn, type ChildProcess } from 'node:child_process';
import { range } from 'd3';
import type { Board } from '../lib/puzzle/board.ts';
import { MAX_LIST_TEXT } from '../lib/puzzle/read/limits.ts';
import type { Execution } from '../lib/study/check/exam.ts';
import { UsageError } from './arguments.ts';

const PLACEHOLDER = '{}';
/** How much of standard error is kept, from its end. */
const ERROR_TAIL = 64 * 1024;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const hasGroups = process.platform !== 'win32';

const rowsOf = ({ rows, cols, cells }: Board) =>
	range(rows)
		.map((row) => `${cells.slice(row * cols, (row + 1) * cols).join(' ')}\n`)
		.join('');

/** The program leads a process group of its own, so that whatever it started ends with it. */
function end(child: ChildProcess) {
	try {
		if (hasGroups && child.pid) process.kill(-child.pid, 'SIGKILL');
		else child.kill('SIGKILL');
	} catch {
		// It has ended already.
	}
}

/** The line that names an error: Java puts it first, and most other languages last. */
function causeIn(errors: string): string {
	const lines = errors.split('\n').filter((line) => line.trim() !== '');
	const line =
		lines.findLast((line) => /^\S.*(?:Error|Exception)\b/.test(line)) ?? lines.at(-1) ?? '';
	return line
		.replace(/\p{Cc}/gu, ' ')
		.trim()
		.slice(0, 200);
}

/** Runs a command on one board, without a shell, within a time and an amount of output. */
export function execute(
	[program, ...args]: string[],
	start: Board,
	seconds: number
): Promise<Execution> {
	const takesArgument = args.some((arg) => arg.includes(PLACEHOLDER));
	const began = performance.now();
	const child = spawn(
		program,
		args.map((arg) => arg.replaceAll(PLACEHOLDER, start.cells.join(','))),
		{ detached: hasGroups }
	);
	const chunks: Buffer[] = [];
	let [size, errors] = [0, ''];
	let cut: Execution['failure'];

	function cutOff(failure?: Execution['failure']) {
		cut ??= failure;
		end(child);
		// A process that left the group may still hold the pipes open.
		child.stdout.destroy();
		child.stderr.destroy();
	}
	const timer = setTimeout(
		() => cutOff(child.exitCode === null ? { code: 'hang', detail: `${seconds} s` } : undefined),
		seconds * 1000
	);
	const interrupt = (signal: NodeJS.Signals) => {
		end(child);
		process.kill(process.pid, signal);
	};
	for (const signal of SIGNALS) process.once(signal, interrupt);

	child.stdout.on('data', (chunk: Buffer) => {
		if ((size += chunk.length) <= MAX_LIST_TEXT) chunks.push(chunk);
		else cutOff({ code: 'flood', detail: `${MAX_LIST_TEXT / 2 ** 20} MB` });
	});
	child.stderr.on('data', (chunk: Buffer) => (errors = (errors + chunk).slice(-ERROR_TAIL)));
	// A program need not read its input.
	child.stdin.on('error', () => {}).end(takesArgument ? '' : rowsOf(start));
	child.on('exit', () => end(child));

	return new Promise<Execution>((resolve, reject) => {
		child.on('error', ({ message }: NodeJS.ErrnoException) =>
			reject(
				new UsageError(
					`Cannot run ${program}: ${message.includes('ENOENT') ? 'there is no such program' : message}.`
				)
			)
		);
		child.on('close', (code, signal) => {
			const printed = Buffer.concat(chunks).toString();
			const ending = [signal ?? `exit code ${code}`, causeIn(errors)].filter(Boolean).join(': ');
			resolve({
				// Some programs print everything through a logger.
				output: code === 0 && printed.trim() === '' ? errors : printed,
				seconds: (performance.now() - began) / 1000,
				failure: cut ?? (code === 0 ? undefined : { code: 'crash', detail: ending })
			});
		});
	}).finally(() => {
		clearTimeout(timer);
		for (const signal of SIGNALS) process.off(signal, interrupt);
	});
}
