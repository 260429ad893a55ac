import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { csvParse } from 'd3';
import { afterAll, describe, expect, test } from 'vitest';

const CLI = resolve('dist/cli.js');
const folder = mkdtempSync(join(tmpdir(), 'slidestar-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the built command with `input` both as standard input and as the file `input.txt`. */
function slidestar(command, input = '') {
	writeFileSync(join(folder, 'input.txt'), input);
	const args = command.split(' ').filter(Boolean);
	return spawnSync(process.execPath, [CLI, ...args], { cwd: folder, input, encoding: 'utf8' });
}
const resultsIn = ({ stdout }) =>
	stdout
		.trimEnd()
		.split('\n')
		.map((line) => JSON.parse(line));

describe('solve', () => {
	test.each([
		['a flag', '--start 724/506/831', ''],
		['standard input', '', '7 2 4\n5 _ 6\n8 3 1\n'],
		['-', '-', '724506831'],
		['a file from Windows', 'input.txt', '\ufeff7,2,4\r\n5,,6\r\n8,3,1\r\n\r\n'],
		['a file with a title and a size', 'input.txt', 'Homework 2\n3\n7 2 4\n5 0 6\n8 3 1'],
		['a table of one board', 'input.txt', 'id,board,moves\n1,724506831,26\n']
	])('takes a board from %s', (_, source, input) => {
		const run = slidestar(`solve ${source} --goal=blank-first --json`, input);
		expect(run.status).toBe(0);
		expect(resultsIn(run)).toMatchObject([
			{ status: 'solved', length: 26, optimal: true, expanded: 1480, generated: 2361 }
		]);
	});

	test('prints a line for each field, and takes settings in kebab case', () => {
		const { stdout } = slidestar(
			'solve --start 283164705 --goal spiral --algorithm bfs --move-order LURD --goal-test generation'
		);
		expect(stdout).toMatch(
			/^start +283\/164\/705\n[^]*moves +UULDR\n[^]*expanded +26\ngenerated +46\n/
		);
	});

	test('says on standard error how it read a board', () => {
		expect(slidestar('solve', '1 2 3 4 5 6 7 9 8').stderr).toContain('9, was read as the blank');
	});

	test.each([
		['--start 12,7,2,4,5,0,6,8,3,1', '', '“12”, was read as the board’s number'],
		['--start 724506831 --algorithm greedy --weight 3', '', '--weight is skipped'],
		['-', '1 724506831\n2 125340678\n3 618402735', 'On line 1, “1” was dropped'],
		['-', '5\n724506831\n125340678', 'Line 1, “5”, holds no board'],
		['-', '1 3 8\n0 4 7\n5 6 2\n\n3 5 8\n1 0 4\n6 2 7', 'add --pairs'],
		['- --goal spiral', 'start: 724506831\ngoal: 012345678', 'goals in the file were skipped'],
		[
			'--start 283164705',
			'',
			'the goal 123/456/780 (blank-last), but can reach 123/804/765 (spiral)'
		]
	])('%s on %j notes: %s', (args, input, note) => {
		expect(slidestar(`solve ${args}`, input).stderr).toContain(note);
	});

	test('takes goals from a file, and names them', () => {
		const run = slidestar('solve --pairs --json', '138047562\n358104627\n123674850\n123804765');
		expect(resultsIn(run)).toMatchObject([
			{ start: '138/047/562', goal: '358/104/627', length: 9 },
			{ goal: '123/804/765', length: 6 }
		]);
		expect(slidestar('solve --start 123456708').stdout).toMatch(
			/goal +123\/456\/780 \(blank-last\)/
		);
	});

	test.each([
		['--start 123456870', [{ status: 'unsolvable', length: null, expanded: 0 }]],
		['--start 724506831 --max-nodes 50', [{ status: 'limit', limit: 'nodes', generated: 50 }]],
		['--start 182543076 --algorithm hill-climbing', [{ status: 'stuck', expanded: 2, cost: null }]],
		['input.txt', [{ length: 20 }, { status: 'unsolvable' }, { moves: 'R' }]]
	])('%s exits with 1', (args, results) => {
		const run = slidestar(`solve ${args} --json`, '724506831\n123456870\n123456708\n');
		expect([run.status, resultsIn(run)]).toMatchObject([1, results]);
	});
});

describe('compare', () => {
	test('gives the same counts on one thread and on three', () => {
		const [one, three] = [1, 3].map((workers) =>
			csvParse(slidestar(`compare --count 5 --seed 9 --csv --workers ${workers}`).stdout).map(
				(row) => ({ ...row, ms: null })
			)
		);
		expect(one).toHaveLength(25);
		expect(three).toEqual(one);
	});

	const LIST = '\ufeffname;board\r\ntextbook;724506831\r\neasy;125340678\r\n';
	const compare = (args, input = LIST) =>
		slidestar(`compare ${args} --goal blank-first --panels astar --workers 1`, input);

	test('reads a list, and its own CSV', () => {
		const { stdout } = compare('input.txt --format csv');
		for (const csv of [stdout, compare('- --csv', stdout).stdout])
			expect(csvParse(csv).map(({ expanded }) => expanded)).toEqual(['1480', '3']);
	});

	test.each([
		['table', /A\* Manhattan +mean +[\d.]+ +742 [^]*2 starts are on average 14.5 moves/],
		['markdown', /\| A\\\* Manhattan \| mean \| [\d.]+ \| 742 \|/],
		['latex', /A\* Manhattan & mean & [\d.]+ & 742 &[^]*\\end\{tabular\}/]
	])('prints a summary as %s', (format, summary) => {
		expect(compare(`- --format ${format}`)).toMatchObject({
			status: 0,
			stdout: expect.stringMatching(summary)
		});
	});
});

describe('pipes', () => {
	const shell = (script) =>
		spawnSync(
			'bash',
			['-c', `set -o pipefail; slidestar() { "$0" "${CLI}" "$@"; }; ${script}`, process.execPath],
			{ cwd: folder, encoding: 'utf8' }
		);

	test
		.runIf(existsSync('/dev/full'))
		.each(['solve --start 123456708', 'compare --count 1', '--help'])(
		'%s reports a full disk',
		(command) => {
			expect(shell(`slidestar ${command} > /dev/full`)).toMatchObject({
				status: 2,
				stderr: expect.stringContaining('no space left')
			});
		}
	);

	test('solving stops when the reader has gone', () => {
		// The note on the last start would show that it was reached.
		writeFileSync(join(folder, 'many.txt'), `${'867254301\n'.repeat(5000)}123456870`);
		expect(shell('slidestar solve many.txt | head -1')).toMatchObject({
			status: 141,
			stdout: 'start        867/254/301\n',
			stderr: ''
		});
	});

	test('endless input is refused', () => {
		expect(shell('yes 724506831 | slidestar solve').stderr).toContain('over 4 MB');
	});
});

test('site copies the site, and leaves other files alone', () => {
	expect(slidestar('site .', 'mine').status).toBe(0);
	for (const file of ['index.html', 'embed/index.html', 'slidestar.js', '_app'])
		expect(existsSync(join(folder, file)), file).toBe(true);
	expect(readFileSync(join(folder, 'input.txt'), 'utf8')).toBe('mine');
});

test('--help lists the settings, and its examples run', () => {
	const { status, stdout } = slidestar('solve --help');
	expect(status).toBe(0);
	expect(stdout).toMatch(/--tie-break +low-h, fifo, .*java-heap\s+\(default\s+low-h\)/);
	const examples = stdout
		.split('Examples:')[1]
		.trim()
		.split(/\s*slidestar /)
		.slice(1);
	expect(examples.map((example) => slidestar(example.replaceAll('"', '')).status)).toEqual([0, 0]);
});

test('--version', () => {
	expect(slidestar('--version').stdout.trim()).toBe(
		JSON.parse(readFileSync('package.json')).version
	);
});

test.each([
	['', /solve, compare, check, test or site/],
	['slove', /no command “slove”/],
	['solve', /No board/],
	['solve --start', /--start needs a value/],
	['solve --start 724506833', /Tile 3 is both/],
	['solve --start 724506831 --algorithm dijkstra', /algorithm.*bfs, ucs/],
	['solve --start 724506831 --tiebreak fifo', /tie-break/],
	['solve --start 724506831 --heuristic manhattan-30', /gives -30/],
	['solve --start 724506831 input.txt', /not both/],
	['solve 724506831', /use --start/],
	['solve --start 9,1,2,3,4,5,6,7,0,8', /2×5 or 5×2/],
	['solve -', /2×5 or 5×2/, '9 1 2 3 4 5 6 7 0 8'],
	['solve --pairs', /2 starts and 1 goal/, '724506831\n125340678\n618402735'],
	['solve missing.txt', /Cannot read missing.txt/],
	['solve -', /Tile 3 is both in row 3/, '7 2 4\n5 0 6\n8 3 3'],
	['solve -', /line 3.*Tile 7 is both/i, '724506831\n125340678\n125340677'],
	['solve -', /line 3.*Tile 7 is both/i, 'name,board\na,724506831\nb,125340677'],
	['solve input.txt', /Save it as UTF-8/, Buffer.from('\ufeff724506831', 'utf16le')],
	['compare -', /line 2/i, '724506831\n12534067'],
	['compare - --starts uniform', /not both/, '724506831'],
	['compare --starts depth --depths 40', /farthest is 31/],
	['compare --starts uniform --depths 4', /--depths is for --starts depth/],
	['compare --size 4x4 --goal 123456780', /The starts are 4×4, but the goal is 3×3/],
	['compare --format pdf', /table, csv, markdown or latex/],
	['site', /Give the folder/],
	['site input.txt', /Cannot copy/]
])('"%s" exits with 2 and says %s', (command, message, input) => {
	const { status, stdout, stderr } = slidestar(command, input);
	expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
	expect(stderr).toMatch(/^slidestar: .*\n$/);
	expect(stderr).toMatch(message);
});
