import { max, pairs, quantile } from 'd3';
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

export async function longTasks(page, act) {
	await page.evaluate(startWatching);
	await act();
	const tasks = await page.evaluate(() => window.seen.tasks);
	return `tasks over 50 ms: ${tasks.length ? `${tasks.length} (longest ${ms(max(tasks))})` : 'none'}`;
}

/** How smooth a page stays while `act` goes on. */
export async function smoothness(page, act) {
	const long = await longTasks(page, act);
	const frames = await page.evaluate(() => window.seen.frames);
	return `95% of frames within ${ms(quantile(frames, 0.95))}; ${long}`;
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

const SCRUBBED_FRAMES = 120;

/** Moves the slider in every frame, and notes the frames in which each canvas showed a new step. */
async function scrubEveryFrame({ frames, from }) {
	const slider = document.querySelector('[data-timeline]');
	const panels = [...document.querySelectorAll('[data-panel]')];
	const canvases = panels.map((panel) => panel.querySelector('[role=application] canvas'));
	const { prototype } = CanvasRenderingContext2D;
	const { clearRect } = prototype;
	const painted = new Set();
	prototype.clearRect = function (...area) {
		painted.add(this.canvas);
		clearRect.apply(this, area);
	};
	const stepsShown = () => panels.map((panel) => panel.dataset.step).join();
	const pictures = [];
	for (let frame = 0, shown = stepsShown(); frame <= frames; frame++) {
		const time = await new Promise(requestAnimationFrame);
		if (stepsShown() !== shown && canvases.every((canvas) => painted.has(canvas))) {
			pictures.push(time);
			shown = stepsShown();
			painted.clear();
		}
		slider.value =
			slider.max * (from + (1 - from) * Math.abs(1 - (2 * (frame + 1)) / (frames + 2)));
		slider.dispatchEvent(new Event('input', { bubbles: true }));
	}
	prototype.clearRect = clearRect;
	return pictures;
}

/** Scrubs from the end of the track back to a share of it and up again, counting pictures really drawn. */
export async function picturesWhileScrubbing(page, from) {
	let times;
	const smooth = await smoothness(page, async () => {
		times = await page.evaluate(scrubEveryFrame, { frames: SCRUBBED_FRAMES, from });
	});
	const wait = quantile(
		pairs(times, (before, after) => after - before),
		0.95
	);
	return `a new picture in ${times.length} of ${SCRUBBED_FRAMES} frames, 95% within ${ms(wait)} of the last; ${smooth}`;
}
