import { phrase, type Phrase } from '../phrase.ts';
import { number } from './formats.ts';

/** The smaller steps: an expansion line by line, the pause before it, and running until an event. */
export const lines = {
	lineByLine: 'Line by line',
	byTile: 'h tile by tile',
	asks: 'Ask which is next',
	place: (line: number, count: number) => `${number(line)} of ${number(count)}`,
	question: 'Which node is next? Click your pick, or go on to see.',
	right: (picked: Phrase) => phrase`Yes, ${picked}`,
	wrong: (picked: Phrase) => phrase`Not ${picked}`,
	makes: (move: string, tile: number) => `${move}: tile ${tile} slides into the blank`,
	soFar: (term: string, sum: string) => `${term}: ${sum} so far`,
	evaluates: (child: Phrase, working: string) => phrase`${child} has ${working}`,
	replaces: (twin: Phrase) => phrase`${twin} has this board at a higher cost, and leaves OPEN`,
	passes: {
		goal: (node: Phrase) => phrase`${node} is not the goal`,
		bound: (node: Phrase) => phrase`${node} is within the bound`,
		limit: (node: Phrase) => phrase`${node} has not reached the depth limit`,
		unclosed: (node: Phrase) => phrase`The board of ${node} is not in CLOSED`,
		close: (node: Phrase) => phrase`${node} goes into CLOSED`,
		kept: (node: Phrase) => phrase`The rule does not discard it, so it becomes ${node}`,
		unmet: (node: Phrase) => phrase`The other side has not reached the board of ${node}`,
		worse: (node: Phrase) => phrase`${node} has the higher h`,
		visit: (node: Phrase) => phrase`The search visits ${node}`
	},

	until: {
		title: 'Run until…',
		event: 'Run until',
		events: {
			generated: 'this board is generated',
			expanded: 'this board is expanded',
			'f-rises': 'f rises',
			replaced: 'a node is replaced',
			reopened: 'a node is reopened'
		},
		board: 'Board',
		run: 'Run',
		close: 'Close Run until',
		found: {
			generated: (step: number, node: Phrase) => phrase`Step ${number(step)} generates ${node}.`,
			expanded: (step: number, node: Phrase) => phrase`Step ${number(step)} expands ${node}.`,
			'f-rises': (step: number, node: Phrase) =>
				phrase`f rises at step ${number(step)}, with ${node}.`,
			replaced: (step: number, node: Phrase) => phrase`Step ${number(step)} replaces ${node}.`,
			reopened: (step: number, node: Phrase) =>
				phrase`Step ${number(step)} reopens the board of ${node}.`
		},
		never: (step: number) => `That does not happen after step ${number(step)}.`,
		notRecorded: (step: number) =>
			`That does not happen after step ${number(step)} in the part recorded.`
	}
};
