// The values of the `tour` setting: a tour's text, the same packed for a link, or its address.
import { InputError } from '../puzzle/input-error.ts';
import type { Language } from '../settings/schema.ts';
import { isTourText, LIMITS, readTour, tooLarge } from './format.ts';
import type { TourProblem } from './problems.ts';

/** The name of the tour that comes with the lab. */
export const SHIPPED = 'intro';
const PACKED = 'packed:';

/** A tour's text, deflated and in the Base64 of URLs. */
export async function pack(text: string): Promise<string> {
	const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
	const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
	const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
	return PACKED + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The shipped tour is a file of the site, so that no embed has to carry it. */
export const shippedFile = (language: Language) => `${SHIPPED}.${language}.txt`;

/** The text that a `tour` setting stands for, on the page at the address `page`. */
export async function tourText(tour: string, page: string, language: Language = 'en', site = page) {
	if (isTourText(tour)) return tour;
	if (tour.trim().includes('\n')) throw new InputError<TourProblem>({ code: 'not-a-tour' });
	if (tour.startsWith(PACKED)) return unpack(tour.slice(PACKED.length));
	if (tour === SHIPPED) return download(`tours/${shippedFile(language)}`, site, 'cors');
	// The mode also refuses a redirect to another origin.
	return download(tour.trim(), page, 'same-origin');
}

/** The same tour as a setting that needs no server, for another site or an offline file. */
export async function portableTour(tour: string, site: string, language?: Language) {
	if (tour.startsWith(PACKED)) return tour;
	const text = await tourText(tour, site, language);
	// A host may answer with its sign-in page.
	readTour(text);
	return pack(text);
}

/** Stops reading as soon as there is more than a tour may hold. */
export async function textOf(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
	const reader = stream.getReader();
	const chunks = [];
	let size = 0;
	for (let chunk; (chunk = (await reader.read()).value);) {
		size += chunk.length;
		if (size > LIMITS.mostBytes) {
			void reader.cancel();
			throw tooLarge();
		}
		chunks.push(chunk);
	}
	return new Blob(chunks).text();
}

async function unpack(base64: string): Promise<string> {
	try {
		const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
		const deflated = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
		return await textOf(deflated.stream().pipeThrough(new DecompressionStream('deflate')));
	} catch (error) {
		if (error instanceof InputError) throw error;
		throw new InputError<TourProblem>({ code: 'damaged-link' });
	}
}

async function download(address: string, page: string, mode: RequestMode): Promise<string> {
	try {
		const url = new URL(address, page);
		if (url.origin !== new URL(page).origin || url.origin === 'null')
			throw new InputError<TourProblem>({ code: 'other-origin', address });
		// An edited file must not come from the cache.
		const { ok, status, body } = await fetch(url, { mode, cache: 'no-cache' });
		if (!ok || !body) throw new InputError<TourProblem>({ code: 'not-served', address, status });
		return await textOf(body);
	} catch (error) {
		if (error instanceof InputError) throw error;
		throw new InputError<TourProblem>({ code: 'unreachable', address });
	}
}
