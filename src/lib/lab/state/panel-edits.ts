import type { LabPlan, LabSettings } from '../../settings/page.ts';
import { formatPanels, type PanelSpec } from '../../settings/panels.ts';
import type { SearchSetting } from '../../settings/schema.ts';
import { canTake } from '../../settings/to-task.ts';
import type { Algorithm } from '../../search/task.ts';

const SUGGESTIONS: PanelSpec[] = [
	{ algorithm: 'astar', heuristic: 'manhattan' },
	{ algorithm: 'astar', heuristic: 'misplaced' },
	{ algorithm: 'bfs' },
	{ algorithm: 'greedy', heuristic: 'manhattan' }
];

const specsOf = ({ panels }: LabPlan): PanelSpec[] =>
	panels.map(({ spec, task }) => ({
		...spec,
		algorithm: task.algorithm,
		heuristic: task.heuristic ?? undefined
	}));

/** Each panel now names its algorithm and heuristic, so the shared ones have no more to say. */
const asPatch = (specs: PanelSpec[]): LabSettings => ({
	panels: formatPanels(specs),
	algorithm: undefined,
	heuristic: undefined
});

/** Changes one panel's own settings. A new algorithm sheds those that it cannot take. */
export function withPanelChanged(plan: LabPlan, index: number, patch: PanelSpec): LabSettings {
	const specs = specsOf(plan);
	const changed = Object.entries({ ...specs[index], ...patch }).filter(
		([name, value]) =>
			!patch.algorithm || canTake(patch.algorithm as Algorithm, name as SearchSetting, value)
	);
	return asPatch(specs.with(index, Object.fromEntries(changed)));
}

export const withPanelRemoved = (plan: LabPlan, index: number) =>
	asPatch(specsOf(plan).toSpliced(index, 1));

export function withPanelAdded(plan: LabPlan): LabSettings {
	const specs = specsOf(plan);
	const isNew = ({ algorithm, heuristic }: PanelSpec) =>
		!specs.some((spec) => spec.algorithm === algorithm && spec.heuristic === heuristic);
	return asPatch([...specs, ...SUGGESTIONS.filter(isNew).slice(0, 1)]);
}
