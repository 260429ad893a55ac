import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first program on the PATH that has one of these names, if any. */
export const installed = (...names) =>
	process.env.PATH.split(delimiter)
		.flatMap((folder) => names.map((name) => join(folder, name)))
		.find(existsSync);

/** The system's browsers, where it has them. Otherwise Playwright uses its own. */
export const systemChromium = () =>
	process.env.CHROMIUM ?? installed('chromium', 'chromium-browser', 'google-chrome');
export const systemFirefox = () => process.env.FIREFOX ?? installed('firefox-esr', 'firefox');

export const executablePath = systemChromium();
