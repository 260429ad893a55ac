import { PAGE_SETTINGS, type Language } from '../../settings/schema.ts';

/** The first of `wanted` that is spoken here; then the browser's languages are tried. */
export const languageFor = (...wanted: (string | null | undefined)[]): Language =>
	[...wanted, ...(globalThis.navigator?.languages ?? [])]
		.map(PAGE_SETTINGS.lang.read)
		.find(Boolean) ?? 'en';
