import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { median, range } from 'd3';
import { watchFirstPicture } from '../browser/first-picture.js';
import { serve } from '../browser/serve.js';
import { ms } from './timing.js';

const SLOW_LINE = {
	offline: false,
	latency: 150,
	downloadThroughput: 1.6e6 / 8,
	uploadThroughput: 0.75e6 / 8
};
const ROUNDS = 3;
export const VISITS = [
	{ path: '', slow: true },
	{ path: 'embed/', slow: true },
	{ path: '?start=724506831&goal=blank-first&step=end', toTheEnd: true }
];

/** A copy of a built site with every file gzipped beside it, as a web host would send them. */
function compressed(site, copy) {
	fs.cpSync(site, copy, { recursive: true });
	for (const name of fs.readdirSync(copy, { recursive: true }))
		if (/\.(html|js|css|json|svg)$/.test(name))
			fs.writeFileSync(join(copy, `${name}.gz`), gzipSync(fs.readFileSync(join(copy, name))));
	return copy;
}

/** From an empty cache. */
async function timeOf(browser, site, { path, slow, toTheEnd }) {
	const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
	await page.addInitScript(watchFirstPicture, toTheEnd);
	if (slow) {
		const session = await page.context().newCDPSession(page);
		await session.send('Network.enable');
		await session.send('Network.emulateNetworkConditions', SLOW_LINE);
		await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
	}
	// Opening a window keeps a small machine busy for a moment.
	await page.waitForTimeout(400);
	await page.goto(site + path, { waitUntil: 'commit' });
	return page.evaluate('firstPicture').finally(() => page.close());
}

/** `released` is the folder of an earlier build, which takes turns with this one. */
export async function* measureLoading(browser, released, visits = VISITS) {
	const scratch = fs.mkdtempSync(join(tmpdir(), 'slidestar-loading-'));
	const builds = released ? ['build', released] : ['build'];
	const server = await serve(
		Object.fromEntries(
			builds.map((site, at) => [`/${at}/`, compressed(site, join(scratch, `${at}`))])
		)
	);
	try {
		for (const visit of visits) {
			const times = builds.map(() => []);
			for (const at of range(ROUNDS * builds.length).map((turn) => turn % builds.length))
				times[at].push(await timeOf(browser, `${server.origin}/${at}/`, visit));
			const [now, before] = times.map((times) => median(times));
			const line = visit.slow ? ', at 1.6 Mbit/s, 150 ms and a quarter of the speed' : '';
			yield [
				`\`/${visit.path}\`${line}`,
				ms(now),
				...(before ? [ms(before), (now / before).toFixed(2)] : [])
			];
		}
	} finally {
		server.close();
		fs.rmSync(scratch, { recursive: true });
	}
}
