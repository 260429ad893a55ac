import { InputError } from '../puzzle/input-error.ts';
import type { SettingProblem } from './problems.ts';
import {
	kebabCase,
	readGiven,
	SEARCH_SETTING_NAMES,
	SEARCH_SETTINGS,
	writeGiven,
	type Given
} from './schema.ts';
import type { Values } from './values.ts';

/** The settings of one search, as far as they were given. */
export type PanelSpec = Given<typeof SEARCH_SETTINGS>;

/** Marks a name in a panel that is no setting’s, and stays as it was written. */
export const UNKNOWN = '?';

/** One panel as text. */
export type WrittenPanel = Partial<Record<string, string>>;

const NAMED_IN_PANEL = SEARCH_SETTING_NAMES.filter((name) => name !== 'algorithm');

/** Takes `algorithm[:heuristic][:setting=value…]`, joined by `;`, apart. */
export function splitPanels(text: string, most = Infinity): WrittenPanel[] {
	const panels = text.split(';').filter((panel) => panel.trim() !== '');
	if (panels.length < 1 || panels.length > most) throw malformed(text, most);
	return panels.map((panel) => {
		const [algorithm, ...parts] = panel.split(':').map((part) => part.trim());
		const heuristic = parts[0]?.includes('=') ? undefined : parts.shift();
		const named = parts.map((part) => {
			const [written, value, extra] = part.split('=').map((side) => side.trim());
			if (value === undefined || extra !== undefined) throw malformed(panel, most);
			return [
				NAMED_IN_PANEL.find((name) => kebabCase(name) === written) ?? UNKNOWN + written,
				value
			];
		});
		return { algorithm, heuristic, ...Object.fromEntries(named) };
	});
}

export function joinPanels(panels: WrittenPanel[]): string {
	const partsOf = ({ algorithm, heuristic, ...named }: WrittenPanel) => [
		algorithm,
		heuristic,
		...Object.entries(named).map(
			([name, value]) =>
				value && `${name.startsWith(UNKNOWN) ? name.slice(1) : kebabCase(name)}=${value}`
		)
	];
	return panels.map((panel) => partsOf(panel).filter(Boolean).join(':')).join(';');
}

/** Runs `work` for each panel, so that a problem says which panel it is in. */
export const eachPanel = <Panel, Value>(panels: Panel[], work: (panel: Panel) => Value) =>
	panels.map((panel, index) => {
		try {
			return work(panel);
		} catch (error) {
			if (error instanceof InputError) (error.problem as SettingProblem).panel = index;
			throw error;
		}
	});

export const parsePanels = (text: string, most: number): PanelSpec[] =>
	eachPanel(splitPanels(text, most), (panel) => {
		const unknown = Object.keys(panel).find((name) => name.startsWith(UNKNOWN));
		if (!unknown) return readGiven(SEARCH_SETTINGS, panel);
		throw new InputError<SettingProblem>({
			code: 'unknown-setting',
			setting: unknown.slice(1),
			known: NAMED_IN_PANEL.map(kebabCase)
		});
	});

export const formatPanels = (panels: PanelSpec[]) =>
	joinPanels(panels.map((panel) => writeGiven(SEARCH_SETTINGS, panel)));

export const panelList = (max: number): Values<PanelSpec[]> => ({
	takes: { kind: 'panels', max },
	read: (given) => parsePanels(String(given), max),
	write: formatPanels
});

const malformed = (given: string, max: number) =>
	new InputError<SettingProblem>({
		code: 'bad-value',
		setting: 'panels',
		given,
		takes: { kind: 'panels', max }
	});
