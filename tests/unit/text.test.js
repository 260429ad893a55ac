import { describe, expect, test } from 'vitest';
import { finish } from '../../src/lib/puzzle/job.ts';
import { problemIn } from '../../src/lib/text/problem-words.ts';
import { storySentence } from '../../src/lib/text/story.ts';
import { stepStory } from '../../src/lib/trace/step-story.ts';
import { errorFrom, planFor, record } from './engine-helpers.js';

const FILES = import.meta.glob('../../src/lib/text/{en,vi,zh}/**/*.ts', { eager: true });
const file = (language, name) => FILES[`../../src/lib/text/${language}/${name}.ts`];
const DICTIONARIES = Object.fromEntries(
	['en', 'vi', 'zh'].map((language) => [language, file(language, 'index')[language]])
);

const ENGLISH_WORD = /(?<!\p{L})(the|and|of|is|are|was|with|has|not|cannot) /iu;
const NATIVE_LETTER = { vi: /[À-ÖØ-öø-ưẠ-ỹ]/u, zh: /\p{sc=Han}/u };

/** Every string and function of a language, by its path. */
function entriesOf(language) {
	const leaves = (value, path) =>
		typeof value === 'object'
			? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
			: [[path, value]];
	// Each language has its own helpers for numbers and plurals, and an index only gathers.
	const own = Object.entries(FILES).filter(
		([path]) => path.includes(`/${language}/`) && !/(en|vi|zh)\/(formats|index)\.ts$/.test(path)
	);
	return new Map(own.flatMap(([path, exports]) => leaves(exports, path.split(`/${language}/`)[1])));
}

/** Without the code of a function, whose parameters have English names. */
const proseOf = (entry) =>
	typeof entry === 'string'
		? entry
		: String(
				String(entry)
					.replace(/\$\{[^{}`]*\}/g, '')
					.match(/`[^`]*`|"[^"]*"/g)
			);

/** Three panels in which every figure is a different number of three digits. */
const PANELS = [0, 1, 2].map((panel) =>
	Object.fromEntries(
		['expanded', 'generated', 'maxFrontier', 'maxDepth', 'length', 'h', 'cost'].map(
			(name, index) => [name, 511 + 10 * panel + index]
		)
	)
);
const figuresIn = (paragraph) => paragraph.match(/\b5[1-3][1-7]\b/g) ?? [];

describe.each(['vi', 'zh'])('%s', (language) => {
	const [english, translated] = [entriesOf('en'), entriesOf(language)];
	const text = DICTIONARIES[language];

	// The types allow a shorter list, or a function that leaves a parameter out.
	test('has every list item and every parameter that English has', () => {
		const outline = (entries) =>
			Object.fromEntries(
				[...entries].map(([path, entry]) => [
					path,
					typeof entry === 'function' ? entry.length : entry.length > 0
				])
			);
		expect(outline(translated)).toMatchObject(outline(english));
	});

	test('leaves nothing in English but names', () => {
		const names =
			/^(\P{L}*|[fgh](, [fgh])*|[A-Z*]+|Slidestar|Video|LaTeX|Manhattan|Gaschnig|Nilsson|Heuristic|Seed|Auto|Lab|Menu|Iframe|Markdown|Graphviz DOT|LaTeX forest|[\w ]+ (COS 226|CSMM\.101x)|École 42)$/u;
		const left = [...translated].filter(
			([path, entry]) =>
				ENGLISH_WORD.test(proseOf(entry)) ||
				(typeof entry === 'string' && entry === english.get(path) && !names.test(entry))
		);
		expect(left).toEqual([]);
	});

	test('quotes the same figures as English, in order, in each example', () => {
		const quoted = (language) =>
			Object.entries(file(language, 'site/examples').examples.entries).map(([name, { notice }]) => [
				name,
				figuresIn(notice(PANELS))
			]);
		expect(quoted('en')).toContainEqual(['greedy', ['515', '525']]);
		expect(quoted(language)).toEqual(quoted('en'));
	});

	test.each(['astar', 'greedy', 'bfs', 'ids', 'idastar'])(
		'links the same nodes as English in every step of %s',
		(algorithm) => {
			const { trace, result } = record({ start: '283/164/705', goal: 'spiral', algorithm });
			const links = (sentence) => sentence.filter((part) => typeof part !== 'string');
			for (let step = 0; step <= result.expanded; step++) {
				const told = finish(stepStory(trace, step));
				const sentence = storySentence(told, trace, text);
				expect(links(sentence)).toEqual(links(storySentence(told, trace, DICTIONARIES.en)));
				expect(sentence.join('')).toMatch(NATIVE_LETTER[language]);
				expect(sentence.join('')).not.toMatch(ENGLISH_WORD);
			}
		}
	);

	test.each([
		[
			'start=724/506/833',
			{ vi: /Ô 3 .*hàng 3, cột 2.*Thiếu ô 1\./, zh: /滑块 3 .*第 3 行第 2 列.*缺少滑块 1。/ }
		],
		['start=724/56/831', { vi: /Hàng 2 có 2 ô.*Thiếu ô trống/, zh: /第 2 行有 2 格.*缺少空格/ }],
		['start=123/450&goal=12/34/50', { vi: /2×3.*3×2.*cùng cỡ/, zh: /2×3.*3×2.*尺寸必须相同/ }],
		[
			'algorithm=dijkstra',
			{ vi: /“dijkstra”.*beam hoặc annealing/, zh: /“dijkstra”.*beam 或 annealing/ }
		],
		[
			'max-nodes=0',
			{ vi: /max-nodes.*số nguyên.*20\.000\.000/, zh: /max-nodes.*20,000,000 的整数/ }
		],
		['heuristic=2*manhatan', { vi: /không thể chứa “manhatan”/, zh: /不能使用“manhatan”/ }],
		[
			'panels=bfs;ids:duplicates=first',
			{ vi: /^Khung 2: .*ids.*duplicates.*“first”/, zh: /^面板 2：.*ids.*duplicates.*“first”/ }
		]
	])('names the cause of the error in ?%s', (query, causes) => {
		const message = problemIn(text, errorFrom(() => planFor(query)).problem);
		expect(message).toMatch(causes[language]);
		expect(message).not.toMatch(ENGLISH_WORD);
	});
});

test.each([
	['en', '181,440', '1.5·h', '120K', '3.3× fewer', '40× fewer'],
	['vi', '181.440', '1,5·h', '120\u00a0N', 'ít hơn 3,3 lần', 'ít hơn 40 lần'],
	['zh', '181,440', '1.5·h', '12万', '30%', '1/40']
])('%s writes numbers and ratios its own way', (language, count, weight, brief, few, many) => {
	const { panel, verdict, briefly } = DICTIONARIES[language];
	expect(panel.length(181_440)).toContain(count);
	expect(file(language, 'site/audit').audit.checked(181_440, '')).toContain(count);
	expect(panel.fIsWeighted(1.5)).toContain(weight);
	expect(briefly(120_000)).toBe(brief);
	expect(verdict.timesFewer(266 / 80)).toContain(few);
	expect(verdict.timesFewer(40)).toContain(many);
});
