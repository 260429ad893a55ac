import { InputError } from '../puzzle/input-error.ts';
import type { SettingProblem } from './problems.ts';
import { kebabCase, SEARCH_SETTING_NAMES, type SearchSetting } from './schema.ts';

/** One panel's own settings, as written. */
export type PanelSpec = Partial<Record<SearchSetting, string>>;

const NAMED_IN_PANEL = SEARCH_SETTING_NAMES.filter((name) => name !== 'algorithm');

/** Reads `algorithm[:heuristic][:setting=value…]`, joined by `;`. Values are checked later. */
export function parsePanels(text: string, most: number): PanelSpec[] {
	const panels = text.split(';').filter((panel) => panel.trim() !== '');
	if (panels.length < 1 || panels.length > most) throw malformed(text, most);
	return panels.map((panelText, panel) => {
		const [algorithm, ...parts] = panelText.split(':').map((part) => part.trim());
		const spec: PanelSpec = { algorithm };
		if (parts.length > 0 && !parts[0].includes('=')) spec.heuristic = parts.shift();
		for (const part of parts) {
			const [setting, value, extra] = part.split('=').map((side) => side.trim());
			if (value === undefined || extra !== undefined) throw malformed(panelText, most);
			const known = NAMED_IN_PANEL.map(kebabCase);
			if (!known.includes(setting))
				throw new InputError<SettingProblem>({ code: 'unknown-setting', setting, known, panel });
			spec[NAMED_IN_PANEL[known.indexOf(setting)]] = value;
		}
		return spec;
	});
}

export function formatPanels(panels: PanelSpec[]): string {
	const formatPanel = ({ algorithm, heuristic, ...named }: PanelSpec) => [
		algorithm,
		heuristic,
		...Object.entries(named).map(([name, value]) => value && `${kebabCase(name)}=${value}`)
	];
	return panels.map((panel) => formatPanel(panel).filter(Boolean).join(':')).join(';');
}

const malformed = (given: string, max: number) =>
	new InputError<SettingProblem>({
		code: 'bad-value',
		setting: 'panels',
		given,
		takes: { kind: 'panels', max }
	});
