import { defineConfig } from '@playwright/test';
import { executablePath } from './tests/browser/chromium.js';

export default defineConfig({
	testDir: 'tests/browser',
	fullyParallel: true,
	workers: 2,
	timeout: 60_000,
	expect: { timeout: 15_000 },
	reporter: 'list',
	use: { viewport: { width: 1440, height: 900 } },
	projects: [{ name: 'chromium', use: { launchOptions: { executablePath } } }]
});
