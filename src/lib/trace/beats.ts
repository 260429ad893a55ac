import { programOf, type LineName } from './program.ts';
import type { Fate, Outcome, StepFacts } from './step-facts.ts';
import { endingsOf, type Ending } from './step-story.ts';
import type { Trace } from './trace.ts';

/** One line of the pseudocode, run once. `settled` counts the step's moves that are dealt with. */
export type Beat = { line: LineName; settled: number } & (
	| { does: 'takes' }
	| { does: 'passes'; node: number; outcome?: Outcome }
	| { does: 'makes' | 'evaluates' | 'replaces' | 'settles'; outcome: Outcome }
	| { does: 'ends'; ending: Ending }
);

// Each list names lines of all the loops. A search runs those that its program has.
const TAKING: LineName[] = ['take', 'visit', 'each-in-layer', 'until-goal', 'cool'];
const TESTS_OF_NODE: LineName[] = [
	'over-bound',
	'test',
	'skip-closed',
	'skip-limit',
	'return-at-limit',
	'close'
];
const MAKING: LineName[] = ['children', 'random-child'];
const TESTS_OF_CHILD: LineName[] = [
	'discard',
	'evaluate',
	'replace',
	'test-child',
	'meet',
	'add',
	'add-to-layer',
	'first',
	'no-worse',
	'risk',
	'visit-child'
];
const ADDING: LineName[] = ['add', 'add-to-layer'];

/** The line that seals a child's fate: the first of these that the program has. */
const SEALED_BY: Record<Fate, LineName[]> = {
	discarded: ['discard'],
	goal: ['test-child', 'test'],
	added: ADDING,
	replaces: ADDING,
	reopens: ADDING,
	entered: ['visit-child'],
	'over-bound': ['over-bound'],
	'at-limit': ['return-at-limit'],
	meets: ['meet'],
	'moved-to': ['first', 'no-worse', 'steepest'],
	outdone: ['evaluate'],
	'no-better': ['first', 'evaluate'],
	sideways: ['no-worse', 'sideways'],
	restart: ['restart'],
	wander: ['restart'],
	risked: ['risk'],
	rejected: ['risk']
};

const ENDED_BY: Record<Ending, LineName[]> = {
	skips: ['skip-closed'],
	'passes-over': ['skip-limit'],
	narrows: ['narrow'],
	goal: ['test', 'until-goal', 'cooled', 'test-child'],
	'ends-iteration': ['next-bound'],
	stuck: ['else-stuck', 'stuck', 'cooled']
};

/** A step as the lines that it runs, in order. */
export function beatsOf(trace: Trace, facts: StepFacts): Beat[] {
	const program = programOf(trace.task).map(({ name }) => name);
	const within = (lines: LineName[]) => lines.filter((line) => program.includes(line));
	if (facts.step === 0) return [{ line: program[0], settled: 0, does: 'takes' }];

	const { node, outcomes } = facts;
	const visitsChildren = program.includes('visit-child');
	const route = within([...TESTS_OF_CHILD, ...(visitsChildren ? TESTS_OF_NODE : [])]);
	const taking = facts.iteration?.begins ? 'visit-start' : within(TAKING)[0];
	const beats: Beat[] = [{ line: taking, settled: 0, does: 'takes' }];
	const choices: Beat[] = [];
	for (const line of within(TESTS_OF_NODE)) beats.push({ line, settled: 0, does: 'passes', node });

	for (const [settled, outcome] of outcomes.entries()) {
		const [sealing] = within(SEALED_BY[outcome.fate]);
		// A climb chooses among its children only once it has seen them all.
		const chosenLater = !route.includes(sealing);
		if (chosenLater)
			choices.push({ line: sealing, settled: outcomes.length, does: 'settles', outcome });
		if (outcome.fate === 'wander') continue;
		beats.push({ line: within(MAKING)[0], settled, does: 'makes', outcome });
		for (const line of route) {
			if (line === 'evaluate') {
				const done = chosenLater || line === sealing;
				beats.push({ line, settled: settled + Number(done), does: 'evaluates', outcome });
				if (done) break;
			} else if (line === sealing) {
				beats.push({ line, settled: settled + 1, does: 'settles', outcome });
				break;
			} else if (line !== 'replace')
				beats.push({ line, settled, does: 'passes', node: outcome.child, outcome });
			else if (outcome.fate === 'replaces')
				beats.push({ line, settled, does: 'replaces', outcome });
		}
	}

	const endings = endingsOf(facts).map((ending): Beat => ({
		line: within(ENDED_BY[ending])[0],
		settled: outcomes.length,
		does: 'ends',
		ending
	}));
	return [...beats, ...choices, ...endings];
}
