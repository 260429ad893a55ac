// The lab's door: text becomes typed settings here, and nowhere else.
import { attempt } from '../puzzle/attempt.ts';
import { notesOn } from '../puzzle/read/index.ts';
import {
	fromQuery,
	LAB_NAMES,
	LAB_SETTINGS,
	merged,
	refuseMisspelt,
	toPairs,
	toQuery,
	type Written
} from './query.ts';
import { readGiven, writeGiven, type Given } from './schema.ts';

export type LabSettings = Given<typeof LAB_SETTINGS> & {
	/** What could not be read, as it was written. It stays in the link until it is mended. */
	unread?: Written;
};

/** Reads what it can, and keeps the rest as `unread`. */
export function readLab(written: Written): LabSettings {
	const settings: LabSettings = {};
	for (const [name, text] of Object.entries(written)) {
		if (text === undefined) continue;
		const { value } = attempt(() => readGiven(LAB_SETTINGS, { [name]: text }));
		if (value && name in value) Object.assign(settings, value);
		else settings.unread = { ...settings.unread, [name]: text };
	}
	return settings;
}

/** A value given in `patch` also takes the place of one that could not be read. */
export function patched(settings: LabSettings, patch: LabSettings): LabSettings {
	const unread = Object.entries(settings.unread ?? {}).filter(([name]) => !(name in patch));
	return merged(settings, {
		...patch,
		unread: unread.length > 0 ? Object.fromEntries(unread) : undefined
	});
}

export function refuseUnread({ unread = {} }: LabSettings) {
	refuseMisspelt(unread, LAB_NAMES);
	readGiven(LAB_SETTINGS, unread);
}

/** What the reader dropped from the boards, or added to them. */
export const boardNotes = ({ start = '', goal = '' }: Written) => [start, goal].flatMap(notesOn);

export const writeLab = (settings: LabSettings): Written => ({
	...settings.unread,
	...writeGiven(LAB_SETTINGS, settings)
});

export const labFromQuery = (query: string) => readLab(fromQuery(query));
export const labQuery = (settings: LabSettings) => toQuery(writeLab(settings));
export const labPairs = (settings: LabSettings) => toPairs(writeLab(settings));
