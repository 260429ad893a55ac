import { max, quantile } from 'd3';
import { ms } from './timing.js';

function startWatching() {
	const seen = (window.seen = { tasks: [], frames: [] });
	new PerformanceObserver((list) =>
		seen.tasks.push(...list.getEntries().map((task) => task.duration))
	).observe({ type: 'longtask' });
	let last;
	requestAnimationFrame(function count(now) {
		if (last) seen.frames.push(now - last);
		last = now;
		if (window.seen === seen) requestAnimationFrame(count);
	});
}

/** How smooth a page stays while `act` goes on. */
export async function smoothness(page, act) {
	await page.evaluate(startWatching);
	await act();
	const { tasks, frames } = await page.evaluate(() => window.seen);
	const long = tasks.length ? `${tasks.length} (longest ${ms(max(tasks))})` : 'none';
	return `95% of frames within ${ms(quantile(frames, 0.95))}; tasks over 50 ms: ${long}`;
}

/** Resolves, with the time since navigation, once every panel has drawn its finished search. */
export async function drawnToEnd(page) {
	const time = await page.waitForFunction(() => {
		const panels = Array.from(document.querySelectorAll('[data-panel]'), (panel) => panel.dataset);
		const drawn = ({ status, step, expanded }) => status !== 'searching' && step === expanded;
		return panels.length > 0 && panels.every(drawn) && performance.now();
	});
	return time.jsonValue();
}
