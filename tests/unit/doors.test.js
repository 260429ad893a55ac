import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard, solve } from '../../src/lib/index.ts';
import { planExperiment } from '../../src/lib/settings/experiment.ts';
import { labFromQuery, labQuery, readLab } from '../../src/lib/settings/lab.ts';
import { planLab } from '../../src/lib/settings/page.ts';
import { joinPanels } from '../../src/lib/settings/panels.ts';
import { fromPairs } from '../../src/lib/settings/query.ts';
import { kebabCase } from '../../src/lib/settings/schema.ts';
import { seeded } from './arbitraries.js';
import { untimed } from './engine-helpers.js';
import { spelledSearches } from './spellings.js';

const pairs = (written) => Object.entries(written).map(([name, text]) => [kebabCase(name), text]);
const query = (written) =>
	pairs(written)
		.map((pair) => pair.map(encodeURIComponent).join('='))
		.join('&');
const taskIn = (settings) => planLab(settings).panels[0].task;

const DOORS = {
	'a link': (written) => taskIn(labFromQuery(query(written))),
	'a link that the lab wrote': (written) => taskIn(labFromQuery(labQuery(readLab(written)))),
	'a panel in a link': (written) => taskIn(labFromQuery(query({ panels: joinPanels([written]) }))),
	attributes: (written) => taskIn(readLab(fromPairs(pairs(written)))),
	'an experiment': ({ start, algorithm, ...written }) => {
		const plan = planExperiment({ ...written, panels: algorithm });
		return { ...plan.solvers[0].task, start: parseBoard(start) };
	}
};

test.each(Object.keys(DOORS))(
	'any spelling of any setting in %s gives the search that was meant',
	(door) => {
		fc.assert(
			fc.property(spelledSearches, ({ meant, written }) => {
				expect(DOORS[door](written)).toMatchObject(meant);
			}),
			seeded(200)
		);
	}
);

test('and so it does in the library', () => {
	fc.assert(
		fc.property(spelledSearches, ({ meant, written }) => {
			expect(untimed(solve(written))).toEqual(untimed(solve(meant)));
		}),
		seeded(100)
	);
});
