import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The system's Chromium if there is one; otherwise Playwright uses its own. */
export const executablePath =
	process.env.CHROMIUM ??
	process.env.PATH.split(delimiter)
		.flatMap((folder) => NAMES.map((name) => join(folder, name)))
		.find(existsSync);
