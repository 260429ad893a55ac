import type { ShareWords } from '../text/share.ts';

/** Why a file could not be made. */
export class ExportFailure extends Error {
	constructor(
		readonly code: keyof ShareWords['failures'],
		readonly status = 0
	) {
		super(code);
	}
}
