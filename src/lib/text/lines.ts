import { tileByTile, type Term } from '../heuristics/working.ts';
import { beatsOf, type Beat } from '../trace/beats.ts';
import type { BoardCursor } from '../trace/board-cursor.ts';
import type { LineName } from '../trace/program.ts';
import type { StepFacts } from '../trace/step-facts.ts';
import type { StepStory } from '../trace/step-story.ts';
import type { Trace } from '../trace/trace.ts';
import { explainWords, type ExplainWords } from './explain.ts';
import type { Dictionary } from './index.ts';
import type { Phrase } from './phrase.ts';
import { boardOfChild } from './step.ts';
import { link, Narrator } from './story.ts';
import { termClause } from './working.ts';

/** A beat, or one term on the way to a child's h. `terms` are those counted so far. */
export type SmallStep = Beat & { terms: Term[]; counting?: true };

interface Recorded {
	trace: Trace;
	boards: BoardCursor;
}

export function smallSteps({ trace, boards }: Recorded, facts: StepFacts, byTile: boolean) {
	const { heuristic, goal, cost } = trace.task;
	return beatsOf(trace, facts).flatMap((beat): SmallStep[] => {
		if (beat.does !== 'evaluates' || heuristic === null) return [{ ...beat, terms: [] }];
		const terms = tileByTile(heuristic, boards.boardOf(beat.outcome.child), goal, cost);
		const settled = facts.outcomes.indexOf(beat.outcome);
		const counts = (byTile ? terms : []).map((_, index): SmallStep => ({
			...beat,
			settled,
			terms: terms.slice(0, index + 1),
			counting: true
		}));
		return [...counts, { ...beat, terms }];
	});
}

/** The board that a small step is about, and the tile that was moved to make it. */
export function boardAt(at: SmallStep, facts: StepFacts, { trace, boards }: Recorded) {
	if ('outcome' in at && at.outcome) return boardOfChild(at.outcome, boards);
	const node = at.does === 'ends' && at.ending === 'goal' ? facts.goal : facts.node;
	return { board: boards.boardOf(node), moved: trace.nodes.tile[node] };
}

const PASSING: Partial<Record<LineName, keyof ExplainWords['lines']['passes']>> = {
	test: 'goal',
	'test-child': 'goal',
	'over-bound': 'bound',
	'skip-limit': 'limit',
	'return-at-limit': 'limit',
	'skip-closed': 'unclosed',
	close: 'close',
	discard: 'kept',
	meet: 'unmet',
	'no-worse': 'worse',
	'visit-child': 'visit'
};

/** What happens in one small step, as a sentence. */
export function captionOf(
	at: SmallStep,
	story: StepStory,
	run: Recorded,
	text: Dictionary
): Phrase {
	const narrator = new Narrator(story, run.trace, text);
	if (story.step === 0) return narrator.sentence();
	const [first, ...rest] = clauseOf(at, narrator, run, text).filter((part) => part !== '');
	const capital = typeof first === 'string' ? first[0].toUpperCase() + first.slice(1) : first;
	return [capital, ...rest, text.punctuation.stop];
}

function clauseOf(
	at: SmallStep,
	narrator: Narrator,
	{ trace, boards }: Recorded,
	text: Dictionary
): Phrase {
	const words = explainWords(text);
	const { lines } = words;
	switch (at.does) {
		case 'takes':
			return narrator.opening();
		case 'passes':
			return lines.passes[PASSING[at.line] ?? 'visit'](link(at.node));
		case 'makes': {
			const { moved } = boardOfChild(at.outcome, boards);
			return narrator.backedUp(at.settled, [lines.makes(text.names.move[at.outcome.move], moved)]);
		}
		case 'evaluates': {
			const { child } = at.outcome;
			const sum = (value: number) => workedOut(at.terms, value, text);
			const term = at.terms.at(-1);
			if (at.counting && term) {
				const soFar = at.terms.reduce((total, { adds }) => total + adds, 0);
				return [lines.soFar(termClause(term, trace.task.goal, words), sum(soFar))];
			}
			const f = trace.facts.ranksBy === 'f' ? [`f = ${text.names.sum(trace, child)}`] : [];
			const working = [`h = ${sum(trace.nodes.h[child])}`, ...f].join(text.punctuation.comma);
			return lines.evaluates(link(child), working);
		}
		case 'replaces':
			return lines.replaces(link(at.outcome.twin));
		case 'settles':
			return narrator.fate(at.outcome);
		case 'ends':
			return narrator.ending(at.ending);
	}
}

const MOST_TERMS = 16;

/** Such as “1+1+2 = 4”. */
function workedOut(terms: Term[], value: number, { number }: Dictionary) {
	const spelt = terms.length > 1 && terms.length <= MOST_TERMS;
	return (spelt ? `${terms.map(({ adds }) => number(adds)).join('+')} = ` : '') + number(value);
}
