import { joinPanels, splitPanels, UNKNOWN } from './panels.ts';
import type { SettingProblem } from './problems.ts';
import { meantBy, merged, MISSPELT, type Written } from './query.ts';
import { SEARCH_SETTINGS } from './schema.ts';

/** Offered in place of a heuristic whose table would be too large. */
export const FITS_ANY_BOARD = ['linear-conflict', 'manhattan'] as const;

/** The text that a problem is about, and how to replace or drop it while all else stays. */
export function culpritOf(written: Written, { setting, panel, code }: SettingProblem) {
	const panels = panel === undefined ? [] : splitPanels(written.panels ?? '');
	const own = panels[panel ?? 0] ?? {};
	const name =
		{ 'misspelt-setting': MISSPELT + setting, 'unknown-setting': UNKNOWN + setting }[
			code as string
		] ?? setting;
	if (own[name] === undefined)
		return {
			text: written[name] ?? '',
			replaced: (text?: string) => merged(written, { [name]: text })
		};
	function replaced(text?: string): Written {
		const changed = {
			algorithm: SEARCH_SETTINGS.algorithm.byDefault,
			...merged(own, { [name]: text })
		};
		return {
			...written,
			panels: joinPanels(panels.map((other) => (other === own ? changed : other)))
		};
	}
	return { text: own[name], replaced };
}

/** Moves a misspelt setting's value to the name that was meant. */
export function respelt(written: Written, slip: string, names?: string[]): Written {
	const meant = meantBy(slip, written[MISSPELT + slip] ?? '', names);
	return merged(written, {
		[MISSPELT + slip]: undefined,
		...(meant && { [meant.name]: meant.value })
	});
}
