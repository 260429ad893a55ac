// Gets Chromium and Firefox where the machine lacks them: Debian's if we may install those, or else Playwright's.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium, firefox } from '@playwright/test';
import { installed, systemChromium, systemFirefox } from './chromium.js';

const BROWSERS = [
	{ own: chromium, system: systemChromium, debian: 'chromium' },
	{ own: firefox, system: systemFirefox, debian: 'firefox-esr' }
];

const missing = () =>
	BROWSERS.filter(({ own, system }) => !system() && !existsSync(own.executablePath()));
const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
const run = (program, ...args) => spawnSync(program, args, { stdio: 'inherit', env });
const mayInstall = process.getuid?.() === 0 && installed('apt-get');

if (missing().length > 0 && mayInstall) {
	run('apt-get', 'update', '-qq');
	const packages = [...missing().map(({ debian }) => debian), 'fonts-noto-core'];
	run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}
if (missing().length > 0) {
	const names = missing().map(({ own }) => own.name());
	const libraries = mayInstall ? ['--with-deps'] : [];
	run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', ...libraries, ...names);
}
if (missing().length > 0) {
	for (const name of missing().map(({ own }) => own.name()))
		console.error(`Could not get ${name}. Install it, or give its path in ${name.toUpperCase()}.`);
	process.exit(1);
}
