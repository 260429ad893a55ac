import { createSearch, heuristicOf } from '../search/index.ts';
import { UNSOLVABLE } from '../search/search.ts';
import { labFromQuery } from '../settings/lab.ts';
import { planLab } from '../settings/page.ts';

/** What a text may quote about one panel. */
export interface Figures {
	expanded: number;
	generated: number;
	maxFrontier: number;
	maxDepth: number;
	length: number;
	cost: number;
	/** At the start. */
	h: number;
}

/** Runs the panels of each link, so that no text has to state a count by heart. */
export function figuresOf<Name extends string>(links: Record<Name, string>) {
	const entries = Object.entries<string>(links).map(([name, query]) => [
		name,
		planLab(labFromQuery(query)).panels.map(({ task }): Figures => {
			const { expanded, generated, maxFrontier, maxDepth, length, cost } =
				createSearch(task)?.advance() ?? UNSOLVABLE;
			const h = heuristicOf(task).evaluate(task.start.cells);
			return {
				expanded,
				generated,
				maxFrontier,
				maxDepth,
				length: length ?? 0,
				cost: cost ?? 0,
				h
			};
		})
	]);
	return Object.fromEntries(entries) as Record<Name, Figures[]>;
}
