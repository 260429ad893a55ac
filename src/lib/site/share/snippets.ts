import { labPairs, labQuery, type LabSettings } from '../../settings/lab.ts';
import { escapeMarkup } from '../../text/markup.ts';

const attributes = (pairs: [string, string][]) =>
	pairs.map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`).join('');
const element = (settings: LabSettings) =>
	`<slide-star${attributes(labPairs(settings))}></slide-star>`;

/** `site` is the address of the site's folder. An iframe's own height needs no setting. */
export const embedAddress = (site: string, settings: LabSettings) =>
	`${site}embed/${labQuery({ ...settings, height: settings.height === 'auto' ? 'auto' : undefined })}`;

/** `height` is that of the preview, for a host that ignores a request to fit the content. */
export function iframeSnippet(site: string, settings: LabSettings, title: string, height: number) {
	const pairs = {
		src: embedAddress(site, settings),
		title,
		width: '100%',
		height: String(height),
		style: 'border: 0',
		loading: 'lazy'
	};
	return `<iframe${attributes(Object.entries(pairs))} allowfullscreen></iframe>`;
}

/** The style holds the lab's room until the script has come. */
export const elementSnippet = (site: string, settings: LabSettings, height: number) =>
	[
		`<script defer src="${escapeMarkup(site)}slidestar.js"></script>`,
		`<style>slide-star[height="${settings.height}"]:not(:defined) { display: block; height: ${height}px }</style>`,
		element(settings)
	].join('\n');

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
