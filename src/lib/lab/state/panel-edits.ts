import type { LabSettings } from '../../settings/lab.ts';
import type { LabPlan } from '../../settings/page.ts';
import type { PanelSpec } from '../../settings/panels.ts';
import { merged } from '../../settings/query.ts';
import type { SearchSetting } from '../../settings/schema.ts';
import { canTake } from '../../settings/to-task.ts';

const SUGGESTIONS: PanelSpec[] = [
	{ algorithm: 'astar', heuristic: 'manhattan' },
	{ algorithm: 'astar', heuristic: 'misplaced' },
	{ algorithm: 'bfs' },
	{ algorithm: 'greedy', heuristic: 'manhattan' }
];

const specsOf = ({ panels }: LabPlan): PanelSpec[] =>
	panels.map(({ spec, task }) =>
		merged(spec, { algorithm: task.algorithm, heuristic: task.heuristic ?? undefined })
	);

/** Each panel now names its algorithm and heuristic, so the shared ones have no more to say. */
const asPatch = (panels: PanelSpec[]): LabSettings => ({
	panels,
	algorithm: undefined,
	heuristic: undefined
});

/** A new algorithm sheds the settings that it cannot take. */
export function changedSpec(spec: PanelSpec, patch: PanelSpec): PanelSpec {
	const changed = Object.entries(merged(spec, patch)).filter(
		([name, value]) => !patch.algorithm || canTake(patch.algorithm, name as SearchSetting, value)
	);
	return Object.fromEntries(changed);
}

export function withPanelChanged(plan: LabPlan, index: number, patch: PanelSpec): LabSettings {
	const specs = specsOf(plan);
	return asPatch(specs.with(index, changedSpec(specs[index], patch)));
}

export const withPanelRemoved = (plan: LabPlan, index: number) =>
	asPatch(specsOf(plan).toSpliced(index, 1));

export function withPanelAdded(plan: LabPlan): LabSettings {
	const specs = specsOf(plan);
	const isNew = ({ algorithm, heuristic }: PanelSpec) =>
		!specs.some((spec) => spec.algorithm === algorithm && spec.heuristic === heuristic);
	return asPatch([...specs, ...SUGGESTIONS.filter(isNew).slice(0, 1)]);
}
