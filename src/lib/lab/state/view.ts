import type { LabSettings } from '../../settings/lab.ts';
import type { Lab } from './lab.svelte.ts';

/** The settings that say where the lab is looking. Once shown, each is kept by the part that it moves. */
export const NO_VIEW = {
	zoom: undefined,
	select: undefined,
	explain: undefined,
	line: undefined,
	quiz: undefined
} satisfies LabSettings;
export type View = Pick<LabSettings, keyof typeof NO_VIEW>;

export const viewOf = ({ map, inspection, lines }: Lab): View => ({
	...lines.view,
	zoom: map.cameras.length > 0 ? map.cameras : undefined,
	select: map.selection ?? undefined,
	explain: inspection.open ? inspection.tab : undefined
});

export function showView(
	{ map, inspection, lines }: Lab,
	{ zoom = [], select, explain, line, quiz, step, mode }: LabSettings
) {
	lines.view = { line, quiz, step };
	map.cameras = zoom;
	map.selection = select ?? null;
	// Outside a presentation, smaller steps are told in the explanation.
	const tab = explain ?? (mode !== 'present' && (line || quiz) ? 'step' : undefined);
	inspection.open = tab !== undefined;
	inspection.tab = tab ?? inspection.tab;
}
