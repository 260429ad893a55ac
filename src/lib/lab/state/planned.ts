import { attempt, type Attempt } from '../../puzzle/attempt.ts';
import type { LabSettings } from '../../settings/lab.ts';
import { planLab, type LabPlan } from '../../settings/page.ts';
import type { SettingProblem } from '../../settings/problems.ts';

/** Setting an exercise takes the engine, which the page does not otherwise need. */
let planPractice: typeof planLab | undefined;

/** Gives neither plan nor problem while practice is still being fetched. */
export function planned(settings: LabSettings): Partial<Attempt<LabPlan, SettingProblem>> {
	const planner = settings.mode === 'practice' ? planPractice : planLab;
	return planner ? (attempt(() => planner(settings)) as Attempt<LabPlan, SettingProblem>) : {};
}

export async function fetchPractice() {
	({ planPractice } = await import('../../settings/practice.ts'));
}
