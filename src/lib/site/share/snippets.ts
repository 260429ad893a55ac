import { labPairs, labQuery, type LabSettings } from '../../settings/lab.ts';
import { DEFAULT_PANELS, type LabPlan } from '../../settings/page.ts';
import { merged } from '../../settings/query.ts';
import { escapeMarkup } from '../../text/markup.ts';

/** What an iframe is given when its content sets the height, for hosts that ignore the request. */
const FALLBACK_HEIGHT = '680';

/** Writes out what the lab opens on by default, so that a shared link keeps its meaning if that changes. */
export function pinned(settings: LabSettings, plan: LabPlan): LabSettings {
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

const attributes = (pairs: [string, string][]) =>
	pairs.map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`).join('');
const element = (settings: LabSettings) =>
	`<slide-star${attributes(labPairs(settings))}></slide-star>`;

/** `site` is the address of the site's folder. An iframe's own height needs no setting. */
export const embedAddress = (site: string, settings: LabSettings) =>
	`${site}embed/${labQuery({ ...settings, height: settings.height === 'auto' ? 'auto' : undefined })}`;

export function iframeSnippet(site: string, settings: LabSettings, title: string): string {
	const height = !settings.height || settings.height === 'auto' ? FALLBACK_HEIGHT : settings.height;
	const pairs = {
		src: embedAddress(site, settings),
		title,
		width: '100%',
		height: String(height),
		style: 'border: 0',
		loading: 'lazy'
	};
	return `<iframe${attributes(Object.entries(pairs))}></iframe>`;
}

export const elementSnippet = (site: string, settings: LabSettings) =>
	`<script src="${escapeMarkup(site)}slidestar.js"></script>\n${element(settings)}`;

/** `script` is the text of slidestar.js. The lab fills the window. */
export function offlinePage(script: string, settings: LabSettings, title: string, lang: string) {
	// These would end the script element early, or keep it from ending.
	const inert = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
	return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>body { margin: 0 } slide-star { height: 100vh; border-radius: 0 }</style>
${element({ ...settings, height: undefined })}
<script>${inert}</script>
</html>
`;
}
