import type { Board } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { Task } from '../search/task.ts';
import { parsePanels, type PanelSpec } from './panels.ts';
import type { SettingProblem } from './problems.ts';
import { PAGE_NODES, PAGE_SETTINGS, readSettings, SEARCH_SETTINGS } from './schema.ts';
import type { Read, SearchSetting, SettingName } from './schema.ts';
import { canTake, goalFor, refuse, toTask, type SearchSettings } from './to-task.ts';

/** The lab's settings as written in a link: only those that were given. */
export type LabSettings = Partial<Record<SettingName, string>>;

const PAGE_DEFAULTS: LabSettings = { start: '182/543/076', maxNodes: String(PAGE_NODES) };
const DEFAULT_PANELS = 'astar:misplaced;astar:manhattan';

export interface PanelPlan {
	spec: PanelSpec;
	task: Task;
	/** Shared settings that this panel's algorithm cannot take. */
	skipped: SearchSetting[];
}

export interface LabPlan extends Read<typeof PAGE_SETTINGS> {
	shared: SearchSettings;
	start: Board;
	goal: Board;
	panels: PanelPlan[];
}

/** What the lab is to show. Throws on the first bad setting. */
export function planLab(settings: LabSettings): LabPlan {
	const given = { ...PAGE_DEFAULTS, ...settings };
	const shared = readSettings(SEARCH_SETTINGS, given);
	const start = shared.start as Board;
	const alone = settings.algorithm !== undefined || settings.heuristic !== undefined;
	const specs = parsePanels(settings.panels ?? (alone ? shared.algorithm : DEFAULT_PANELS));
	return {
		...readSettings(PAGE_SETTINGS, given),
		shared,
		start,
		goal: goalFor(start, shared.goal),
		panels: specs.map((spec, panel) => {
			try {
				return planPanel(spec, given);
			} catch (error) {
				if (error instanceof InputError) (error.problem as SettingProblem).panel = panel;
				throw error;
			}
		})
	};
}

function planPanel(spec: PanelSpec, shared: LabSettings): PanelPlan {
	const settings = readSettings(SEARCH_SETTINGS, { ...shared, ...spec });
	const { algorithm } = settings;
	const skipped: SearchSetting[] = [];
	for (const name of Object.keys(settings) as SearchSetting[]) {
		if (canTake(algorithm, name, settings[name])) continue;
		if (name in spec) refuse(algorithm, name, spec[name]);
		if (name in shared) skipped.push(name);
		Object.assign(settings, { [name]: SEARCH_SETTINGS[name].byDefault });
	}
	return { spec, task: toTask(settings), skipped };
}
