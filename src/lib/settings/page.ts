import type { Board } from '../puzzle/board.ts';
import type { Task } from '../search/task.ts';
import { refuseUnread, type LabSettings } from './lab.ts';
import { PAGE_SETTINGS } from './page-settings.ts';
import { eachPanel, type PanelSpec } from './panels.ts';
import { merged } from './query.ts';
import { PAGE_NODES, SEARCH_SETTING_NAMES, SEARCH_SETTINGS, withDefaults } from './schema.ts';
import type { Read, SearchSetting } from './schema.ts';
import { canTake, goalFor, refuse, toTask, type SearchSettings } from './to-task.ts';

export const DEFAULT_START: Board = { rows: 3, cols: 3, cells: [1, 8, 2, 5, 4, 3, 0, 7, 6] };
export const DEFAULT_PANELS: PanelSpec[] = [
	{ algorithm: 'astar', heuristic: 'misplaced' },
	{ algorithm: 'astar', heuristic: 'manhattan' }
];

export interface PanelPlan {
	spec: PanelSpec;
	task: Task;
	/** Shared settings that this panel's algorithm cannot take. */
	skipped: SearchSetting[];
}

export interface LabPlan extends Omit<Read<typeof PAGE_SETTINGS>, 'panels'> {
	shared: SearchSettings;
	start: Board;
	goal: Board;
	panels: PanelPlan[];
}

/** What the lab is to show. Throws on the first bad setting. */
export function planLab(settings: LabSettings): LabPlan {
	refuseUnread(settings);
	const page = withDefaults(PAGE_SETTINGS, settings);
	const given = merged<PanelSpec>(
		{ maxNodes: PAGE_NODES, start: DEFAULT_START },
		merged(settings, {})
	);
	const shared = withDefaults(SEARCH_SETTINGS, given);
	const start = shared.start as Board;
	const goal = goalFor(start, shared.goal);
	const alone = settings.algorithm !== undefined || settings.heuristic !== undefined;
	const panels = page.panels
		? planPanels(page.panels, given)
		: (alone ? [{ algorithm: shared.algorithm }] : DEFAULT_PANELS).map((spec) =>
				planPanel(spec, given)
			);
	return { ...page, shared, start, goal, panels };
}

export const planPanels = (specs: PanelSpec[], shared: PanelSpec) =>
	eachPanel(specs, (spec) => planPanel(spec, shared));

export function planPanel(given: PanelSpec, shared: PanelSpec): PanelPlan {
	const spec = merged(given, {});
	const settings = withDefaults(SEARCH_SETTINGS, { ...shared, ...spec });
	const { algorithm } = settings;
	const skipped: SearchSetting[] = [];
	for (const name of SEARCH_SETTING_NAMES) {
		if (canTake(algorithm, name, settings[name])) continue;
		if (name in spec) refuse(algorithm, name, spec[name]);
		// A seed also serves to draw an exercise, or an experiment's starts.
		if (shared[name] !== undefined && name !== 'seed') skipped.push(name);
		Object.assign(settings, { [name]: SEARCH_SETTINGS[name].byDefault });
	}
	return { spec, task: toTask(settings), skipped };
}
