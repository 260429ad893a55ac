// The text exports through the programs that read them, where those are installed.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { SOLUTION_FORMATS } from '../../src/lib/export/solution.ts';
import { parseBoard } from '../../src/lib/index.ts';
import { finish } from '../../src/lib/puzzle/job.ts';
import { NO_MOVE } from '../../src/lib/puzzle/moves.ts';
import { ALGORITHMS } from '../../src/lib/search/algorithms/index.ts';
import { experiment as en } from '../../src/lib/text/en/site/experiment.ts';
import { toLatex } from '../../src/lib/text/latex.ts';
import { experiment as vi } from '../../src/lib/text/vi/site/experiment.ts';
import { experiment as zh } from '../../src/lib/text/zh/site/experiment.ts';
import { installed } from '../browser/chromium.js';
import { styleFor, subjectOf, write, writeWith } from './export-helpers.js';

const folder = mkdtempSync(join(tmpdir(), 'slidestar-exports-'));
afterAll(() => rmSync(folder, { recursive: true }));

const hasTex = (...files) =>
	installed('xelatex') && files.every((file) => spawnSync('kpsewhich', [file]).status === 0);

/** Compiles a document with the program that it asks for. Nothing may be lost or stick out. */
function typeset(source) {
	const program = source.match(/^%.*?(xelatex)/m)?.[1] ?? 'pdflatex';
	writeFileSync(join(folder, 'file.tex'), `\\tracinglostchars=2\n${source}`);
	const flags = ['-interaction=nonstopmode', '-halt-on-error', '-no-pdf'];
	const { status, stdout } = spawnSync(program, [...flags, 'file.tex'], {
		cwd: folder,
		encoding: 'utf8'
	});
	expect(stdout.match(/^(!|Overfull|Missing character).*/gm), source).toBeNull();
	expect(status).toBe(0);
}

const NEAR = { start: '413/726/058' };

test.skipIf(!installed('dot')).each(ALGORITHMS)('Graphviz lays out the tree of %s', (algorithm) => {
	const { trace } = subjectOf({ ...NEAR, algorithm, cost: 'tile' });
	const subject = { trace, step: Math.min(trace.lastStep, 40), title: 'A <b> & "c"', note: '' };
	const input = writeWith({ discarded: false }, 'dot', subject);
	const { status, stdout, stderr } = spawnSync('dot', ['-Tplain'], { input, encoding: 'utf8' });
	expect([status, stderr]).toEqual([0, '']);
	const { root, end } = trace.spanAt(subject.step);
	expect(stdout.match(/^node /gm)).toHaveLength(end - root);
	// One tree, or two that have met.
	expect(stdout.match(/^edge /gm)).toHaveLength(end - root - 1);
});

describe.skipIf(!hasTex('forest.sty', 'standalone.cls'))('LaTeX', () => {
	const languages = Object.entries({ en, vi, ...(hasTex('ctex.sty') && { zh }) });

	test.each(languages)('sets a tree and a solution in %s', (language) => {
		const subject = subjectOf({ ...NEAR, algorithm: 'idastar' });
		typeset(writeWith({ language }, 'forest', subject));
		const style = styleFor({ language });
		const stations = [
			{ board: parseBoard('123/456/708'), move: NO_MOVE, moved: 0, g: 0, h: 1, f: 1, left: 1 },
			{ board: parseBoard('123/456/780'), move: 3, moved: 8, g: 1, h: 0, f: 1, left: 0 }
		];
		const leftName = style.words.solution.left.unit(true);
		const solution = { ...subject, task: subject.trace.task, stations, leftName };
		typeset(finish(SOLUTION_FORMATS.latex.write(solution, style)));
	});

	test('sets two trees that meet', () =>
		typeset(write('forest', subjectOf({ ...NEAR, algorithm: 'bidirectional' }))));

	test.each(languages)('fits wide tables to an article in %s', (_, words) => {
		const solvers = ['IDS', 'A* Manhattan', 'A* max(2*manhattan,misplaced)+linear-conflict*0.5'];
		const measures = Object.values(words.measures);
		const summary = [
			[words.solver, words.statistic, ...measures],
			...solvers.map((name) => [
				name,
				words.statistics.median,
				...measures.map(() => '≥ 12,345,678')
			])
		];
		const columns = measures.flatMap((measure) => solvers.map((name) => `${name}: ${measure}`));
		const byDepth = [
			[words.depth, words.startCount, ...columns],
			[24, '100', ...columns.map((_, at) => String(3 ** (at % 14)))]
		];
		const tables = [summary, byDepth].map(toLatex).join('\n');
		const needs = tables.match(/\\usepackage\{\w+\}/)?.[0] ?? '';
		typeset(`\\documentclass{article}${needs}\\begin{document}\n${tables}\\end{document}`);
	});
});
