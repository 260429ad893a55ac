import { ExportFailure } from '../../export/failure.ts';

const MOST_SILENCE_MS = 15_000;

/** A host may answer with a sign-in page, or stop halfway. The script ends with its licences. */
const isWhole = (text: string) =>
	text.startsWith('(function slidestarScript()') && text.trimEnd().endsWith('*/');

/** The text of the site's slidestar.js. */
export async function fetchScript(
	site: string,
	cancelled: AbortSignal,
	received: (bytes: number) => void
): Promise<string> {
	const ending = new AbortController();
	cancelled.addEventListener('abort', () => ending.abort());
	let [watchdog, bytes] = [0, 0];
	function heard(more: number) {
		received((bytes += more));
		clearTimeout(watchdog);
		watchdog = window.setTimeout(() => ending.abort(), MOST_SILENCE_MS);
	}
	try {
		heard(0);
		const response = await fetch(`${site}slidestar.js`, { signal: ending.signal });
		if (!response.ok || !response.body) throw new ExportFailure('refused', response.status);
		const reader = response.body.getReader();
		const chunks = [];
		for (let chunk; (chunk = (await reader.read()).value); heard(chunk.length)) chunks.push(chunk);
		const text = await new Response(new Blob(chunks)).text();
		if (!isWhole(text)) throw new ExportFailure('not-the-script');
		return text;
	} catch (error) {
		if (error instanceof ExportFailure) throw error;
		throw new ExportFailure(ending.signal.aborted ? 'stalled' : 'unreachable');
	} finally {
		clearTimeout(watchdog);
	}
}
