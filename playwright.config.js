import { defineConfig } from '@playwright/test';
import { executablePath, systemFirefox } from './tests/browser/chromium.js';

const firefox = systemFirefox();

export default defineConfig({
	testDir: 'tests/browser',
	fullyParallel: true,
	workers: 2,
	timeout: 60_000,
	retries: 0,
	expect: { timeout: 15_000 },
	reporter: 'list',
	use: { viewport: { width: 1440, height: 900 } },
	projects: [
		{ name: 'chromium', use: { launchOptions: { executablePath } } },
		{
			name: 'firefox',
			testMatch: ['element.spec.js', 'lab.spec.js'],
			use: {
				browserName: 'firefox',
				// A stock Firefox is driven over WebDriver BiDi. Without one, Playwright uses its own.
				...(firefox && { channel: 'moz-firefox', launchOptions: { executablePath: firefox } })
			}
		}
	]
});
