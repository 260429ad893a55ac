import { NO_VIEW } from '../../lab/state/view.ts';
import type { LabSettings } from '../../settings/lab.ts';
import { DEFAULT_PANELS, type LabPlan } from '../../settings/page.ts';
import { merged } from '../../settings/query.ts';
import type { Choices } from './choices.svelte.ts';

/** Writes out what the lab opens on by default, so that a shared link keeps its meaning if that changes. */
function pinned(settings: LabSettings, plan: LabPlan): LabSettings {
	if (plan.mode === 'practice' && settings.start === undefined)
		return merged(settings, { level: plan.level, seed: plan.seed ?? 1 });
	const usualPanels =
		plan.mode !== 'practice' &&
		[settings.panels, settings.algorithm, settings.heuristic].every((value) => value === undefined);
	return merged(settings, {
		start: plan.start,
		...(usualPanels && { panels: DEFAULT_PANELS })
	});
}

/** The settings of a shared lab that opens in this way. `view` has those of the lab on screen. */
export function opened(
	view: LabSettings,
	plan: LabPlan,
	opening: Choices['opening'],
	step: number
): LabSettings {
	// A tour's moments hold all the rest.
	const { tour, mode, lang, theme } = view;
	if (tour) return merged({}, { tour, mode, lang, theme });
	const paused = merged(pinned(view, plan), { step, autoplay: undefined, loop: undefined });
	if (opening === 'step' && plan.mode !== 'practice') return paused;
	const plays = plan.mode !== 'practice' && opening !== 'start';
	// The camera and the selection belong to the step.
	return merged(paused, {
		step: undefined,
		...NO_VIEW,
		explain: view.explain,
		...(plays && { autoplay: true, loop: opening === 'loop' || undefined })
	});
}
