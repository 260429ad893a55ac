import type { Board } from '../puzzle/board.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { Task } from '../search/task.ts';
import { likelySetting } from './misspelling.ts';
import { parsePanels, type PanelSpec } from './panels.ts';
import { checkPractice, exerciseFor } from './practice.ts';
import type { SettingProblem } from './problems.ts';
import { LAB_NAMES, MISSPELT, type Written } from './query.ts';
import {
	kebabCase,
	MAX_PANELS,
	PAGE_NODES,
	PAGE_SETTINGS,
	readSettings,
	SEARCH_SETTINGS
} from './schema.ts';
import type { Read, SearchSetting, SettingName } from './schema.ts';
import { canTake, goalFor, refuse, toTask, type SearchSettings } from './to-task.ts';

export type LabSettings = Written<SettingName>;

export const DEFAULT_START = '182/543/076';
export const DEFAULT_PANELS = 'astar:misplaced;astar:manhattan';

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
	refuseMisspelt(settings, LAB_NAMES);
	const page = readSettings(PAGE_SETTINGS, settings);
	const practice = page.mode === 'practice';
	const defaults = practice ? exerciseFor(page, settings) : { start: DEFAULT_START };
	const given = { maxNodes: String(PAGE_NODES), ...defaults, ...settings };
	const shared = readSettings(SEARCH_SETTINGS, given);
	const start = shared.start as Board;
	const goal = goalFor(start, shared.goal);
	const alone = practice || settings.algorithm !== undefined || settings.heuristic !== undefined;
	const panels = planPanels(
		settings.panels ?? (alone ? shared.algorithm : DEFAULT_PANELS),
		given,
		MAX_PANELS,
		settings.panels !== undefined
	);
	if (practice) checkPractice(panels[0].task);
	return { ...page, shared, start, goal, panels };
}

export function refuseMisspelt(settings: Written, names: string[]) {
	for (const [name, value = ''] of Object.entries(settings)) {
		const likely =
			name.startsWith(MISSPELT) && likelySetting(name.slice(1), value, names.map(kebabCase));
		if (likely)
			throw new InputError<SettingProblem>({
				code: 'misspelt-setting',
				setting: name.slice(1),
				likely
			});
	}
}

/** With `numbered`, a problem says which panel it is in. */
export function planPanels(panels: string, shared: LabSettings, most: number, numbered = true) {
	return parsePanels(panels, most).map((spec, panel) => {
		try {
			return planPanel(spec, shared);
		} catch (error) {
			if (error instanceof InputError && numbered) (error.problem as SettingProblem).panel = panel;
			throw error;
		}
	});
}

function planPanel(spec: PanelSpec, shared: LabSettings): PanelPlan {
	const settings = readSettings(SEARCH_SETTINGS, { ...shared, ...spec });
	const { algorithm } = settings;
	const skipped: SearchSetting[] = [];
	for (const name of Object.keys(settings) as SearchSetting[]) {
		if (canTake(algorithm, name, settings[name])) continue;
		if (name in spec) refuse(algorithm, name, spec[name]);
		if (shared[name] !== undefined) skipped.push(name);
		Object.assign(settings, { [name]: SEARCH_SETTINGS[name].byDefault });
	}
	return { spec, task: toTask(settings), skipped };
}
