import { heuristicFacts } from '../../heuristics/named.ts';
import type { Board } from '../../puzzle/board.ts';
import type { Span } from '../../puzzle/read/scan/items.ts';
import type { Graph } from './graph.ts';
import type { Finding } from './mistakes.ts';
import type { Value, ValueName } from './read/numbers.ts';
import { aimOf, slipsIn, USUAL_HEURISTICS, type Estimating, type Theory } from './theories.ts';

export interface WrongValue {
	name: ValueName;
	span: Span;
	board: Board;
	printed: number;
	expected: number;
}

export interface ValuesCheck {
	/** The values that were printed and hold. */
	right: ValueName[];
	/** The first of each name that does not. */
	wrong: WrongValue[];
	/** Those that were printed without what it takes to judge them. */
	unjudged: ValueName[];
	printsH: boolean;
	/** The usual mistakes in h that would have printed the same values as the right heuristic. */
	lookalikes: Estimating[];
	/** The heuristic that gives every printed h, rightly or not. */
	estimating: Estimating | null;
	/** Each f is its h, as in a greedy search. */
	greedy: boolean;
	findings: Finding[];
}

export interface ValueRules {
	start: number;
	goal: Board;
	/** The heuristic that the program is meant to have, if that is known. */
	heuristic?: string;
	weight: number;
	/** No board that the search visited is missing, so each one's parent was printed. */
	whole: boolean;
	/** Whether f must be g + weight·h; null if the algorithm is not known. */
	adds: boolean | null;
}

/** A wrong heuristic that gives this many of the printed values does not do so by chance. */
const TELLING_COUNT = 3;

type Printed = Record<ValueName, Value[]>;
type Row = { id: number } & Partial<Record<ValueName, Value>>;

/** Printed numbers may be rounded or cut off. */
const agrees = ({ value, decimals }: Value, exact: number) =>
	Math.abs(value - exact) < Math.max(10 ** -decimals, 1e-5) - 1e-9;

/** Values on lines of their own go with the board below them, or else with the one above. */
export function checkValues(
	printed: Printed,
	ids: number[],
	graph: Graph,
	rules: ValueRules
): ValuesCheck | null {
	const all = Object.values(printed).flat();
	if (all.length === 0) return null;
	const checks = (all.every(({ onItsLine }) => onItsLine) ? [0] : [0, 1]).map((shift) => {
		const rows: Row[] = ids.map((id) => ({ id }));
		for (const name of ['g', 'h', 'f'] as const)
			for (const value of printed[name]) {
				const row = rows[value.board - (value.onItsLine ? 0 : shift)];
				if (row) row[name] ??= value;
			}
		return checkRows(rows, graph, rules);
	});
	const doubt = ({ wrong, estimating }: ValuesCheck) =>
		wrong.length * 2 - Number(estimating !== null) * 3;
	const trails =
		all.some(({ board }) => board === ids.length) && !all.some(({ board }) => board === 0);
	return (trails ? checks.reverse() : checks).reduce((best, other) =>
		doubt(other) < doubt(best) ? other : best
	);
}

/** Whether the printed values of h, being right, leave room for a theory. */
export function allows(check: ValuesCheck | null, { heuristic, aim, cause }: Theory): boolean {
	const isSlip =
		cause !== undefined && (aim !== undefined || !heuristicFacts(heuristic).admissible);
	if (!isSlip || !check?.right.includes('h')) return true;
	return check.lookalikes.some((slip) => slip.heuristic === heuristic && slip.aim === aim);
}

const isDoubled = ({ g, h, f }: Row) => g && h && f?.value === g.value + 2 * h.value;

function checkRows(rows: Row[], graph: Graph, rules: ValueRules): ValuesCheck {
	const check: ValuesCheck = {
		right: [],
		wrong: [],
		unjudged: [],
		printsH: rows.some(({ h }) => h),
		lookalikes: [],
		estimating: null,
		greedy: false,
		findings: []
	};
	// Programs often leave the start's values at 0, since nothing is compared with them.
	const judged = rows.filter(({ id }) => id !== rules.start);
	function judge(name: ValueName, own: Row[], expectedFor: (row: Row) => number, sure: boolean) {
		const row = own.find((row) => !agrees(row[name] as Value, expectedFor(row)));
		if (own.length > 0 && !row) check.right.push(name);
		if (!row) return;
		const { span, value } = row[name] as Value;
		check.wrong.push({
			name,
			span,
			board: graph.boardOf(row.id),
			printed: value,
			expected: expectedFor(row)
		});
		if (name !== 'h' || !check.findings.some(({ proven }) => proven))
			check.findings.push({ mistake: `wrong-${name}`, proven: sure && own.length > 1 });
	}

	const withH = rows.filter(({ id, h }) => h && (id !== rules.start || h.value > 0));
	if (withH.length > 0) {
		const { heuristic, goal } = rules;
		const gives = (way: Estimating) => {
			const estimate = graph.estimator(way.heuristic, aimOf(way, goal));
			return withH.every(({ id, h }) => agrees(h as Value, estimate(id)));
		};
		const sound = [...(heuristic ? [heuristic] : []), ...USUAL_HEURISTICS];
		const right = [...sound, null].map((heuristic) => ({ heuristic })).find(gives);
		const fitting = sound.flatMap((heuristic) => slipsIn(heuristic, goal)).filter(gives);
		const slips = right ? [] : fitting;
		if (right) check.lookalikes = fitting;
		check.estimating = right ?? slips[0] ?? null;
		const causes = new Set(slips.flatMap(({ cause }) => cause ?? []));
		const isTelling = causes.size === 1 && new Set(withH.map(({ id }) => id)).size >= TELLING_COUNT;
		for (const mistake of causes) check.findings.push({ mistake, proven: isTelling });
		const meant = slips[0]?.aim
			? slips[0].heuristic
			: sound.find((own) =>
					slipsIn(own, goal).some((slip) => slip.heuristic === slips[0]?.heuristic && !slip.aim)
				);
		const estimate = graph.estimator(
			right ? right.heuristic : (heuristic ?? meant ?? sound[0]),
			goal
		);
		if (right || heuristic || slips.length > 0)
			judge('h', withH, ({ id }) => estimate(id), heuristic !== undefined);
	}

	const costs = expectedCosts(rules.whole ? rows : [], graph, rules.start);
	judge(
		'g',
		judged.filter((row) => costs.has(row)),
		(row) => costs.get(row) as number,
		true
	);

	const withF = judged.filter(({ f, h }) => f && h);
	check.greedy = withF.length > 1 && withF.every(({ f, h }) => f?.value === h?.value);
	if (check.greedy && rules.adds) check.findings.push({ mistake: 'g-left-out', proven: true });
	else if (
		rules.adds &&
		withF.length >= TELLING_COUNT &&
		withF.every(isDoubled) &&
		rules.weight !== 2
	)
		check.findings.push({ mistake: 'h-too-high', proven: true });
	else if (
		!check.greedy &&
		rules.adds !== false &&
		(rules.adds || !withF.every(({ f, g }) => f?.value === g?.value))
	) {
		const sum = ({ g, h }: Row) => (g as Value).value + rules.weight * (h as Value).value;
		// Each of f and h may have been rounded by itself.
		judge(
			'f',
			withF.filter(({ g, h }) => g && h?.decimals === 0),
			sum,
			rules.adds === true
		);
	}
	const isJudged = (name: ValueName) =>
		check.right.includes(name) || check.wrong.some((own) => own.name === name);
	const hasFinding = check.greedy || check.findings.some(({ mistake }) => mistake === 'h-too-high');
	check.unjudged = (['g', 'f'] as const).filter(
		(name) => judged.some((row) => row[name]) && !isJudged(name) && !(name === 'f' && hasFinding)
	);
	return check;
}

/**
 * A g is one more than that of some neighbour that was printed. Boards with a neighbour whose g
 * is not known, or with none printed, are left out.
 */
function expectedCosts(rows: Row[], graph: Graph, start: number): Map<Row, number> {
	const costsOf = new Map<number, Set<number>>();
	for (const { id, g } of rows)
		if (g || id !== start)
			costsOf.set(id, (costsOf.get(id) ?? new Set<number>()).add(g?.value ?? NaN));
	if (!costsOf.has(start)) costsOf.set(start, new Set([0, 1]));
	const goalRow = rows[rows.length - 1];
	const expected = new Map<Row, number>();
	for (const row of rows) {
		const around = row.g
			? graph.around(row.id).flatMap((next) => [...(costsOf.get(next) ?? [])])
			: [];
		if (
			around.length === 0 ||
			(around.includes(NaN) && row !== goalRow) ||
			around.every(Number.isNaN)
		)
			continue;
		const printed = row.g?.value as number;
		expected.set(
			row,
			around.includes(printed - 1) ? printed : Math.min(...around.filter((g) => g >= 0)) + 1
		);
	}
	return expected;
}
