import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first program on the PATH that has one of these names, if any. */
export const installed = (...names) =>
	process.env.PATH.split(delimiter)
		.flatMap((folder) => names.map((name) => join(folder, name)))
		.find(existsSync);

/** The system's Chromium if there is one; otherwise Playwright uses its own. */
export const executablePath =
	process.env.CHROMIUM ?? installed('chromium', 'chromium-browser', 'google-chrome');
