import { refuse } from './problems.ts';

export const MAX_BOARD_TEXT = 64 * 1024;
export const MAX_LIST_TEXT = 4 * 1024 * 1024;

export function refuseOver(limit: number, length: number): void {
	if (length > limit) refuse({ code: 'text-too-long', limit });
}

/** A file's text. One that is too large is refused unread. */
export async function textOf(
	file: { size: number; text(): Promise<string> },
	limit: number
): Promise<string> {
	refuseOver(limit, file.size);
	const text = await file.text().catch(() => refuse({ code: 'unreadable-file' }));
	return text.includes('\0') ? refuse({ code: 'not-text' }) : text;
}
