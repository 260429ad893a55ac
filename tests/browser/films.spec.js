import { execFileSync } from 'node:child_process';
import { csvParse, range } from 'd3';
import { unzipSync } from 'fflate';
import { installed } from './chromium.js';
import { expect, test } from './host.js';
import { choose, download, share } from './share-page.js';

/** Nilsson's tree: five moves, found in five expansions. */
const SMALL = 'start=283/164/705&goal=spiral&heuristic=manhattan&step=end';

/** The stream's facts, once every frame has been decoded without complaint. */
function probe({ path }) {
	const flags = '-v error -count_frames -show_streams -show_format -of json'.split(' ');
	const { streams, format } = JSON.parse(execFileSync('ffprobe', [...flags, path]));
	return { ...streams[0], frames: +streams[0].nb_read_frames, seconds: +format.duration };
}

function expectSlides({ bytes }, count) {
	const images = Object.entries(unzipSync(bytes)).map(([name, png]) => [name, Buffer.from(png)]);
	expect(images.map(([name]) => name)).toEqual(range(count).map((step) => `step-00${step}.png`));
	for (const [, png] of images)
		expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1920, 1080]);
	expect(new Set(images.map(([, png]) => png.toString('base64'))).size).toBe(count);
}

test('the solution is saved as a table, a strip and slides', async ({ page }) => {
	await share(page, SMALL, [5]);
	await choose(page, 'The solution');
	const rows = csvParse(String((await download(page, 'CSV')).bytes).slice(1));
	expect(rows.map((row) => Object.values(row).join('|'))).toEqual([
		'0|||2 8 3 / 1 6 4 / 7 0 5|0|5|5|5',
		'1|U|6|2 8 3 / 1 0 4 / 7 6 5|1|4|5|4',
		'2|U|8|2 0 3 / 1 8 4 / 7 6 5|2|3|5|3',
		'3|L|2|0 2 3 / 1 8 4 / 7 6 5|3|2|5|2',
		'4|D|1|1 2 3 / 0 8 4 / 7 6 5|4|1|5|1',
		'5|R|8|1 2 3 / 8 0 4 / 7 6 5|5|0|5|0'
	]);
	const svg = String((await download(page, 'SVG')).bytes);
	expect(svg.match(/(?<=>)\d\. \w+/g)).toEqual([
		'1. Up',
		'2. Up',
		'3. Left',
		'4. Down',
		'5. Right'
	]);
	expectSlides(await download(page, 'Images'), 6);
});

test('the search is saved as slides, a GIF and a video', async ({ page }) => {
	test.skip(!installed('ffprobe'), 'needs ffprobe');
	await share(page, SMALL, [5]);
	await choose(page, 'For slides');
	expectSlides(await download(page, 'Images'), 6);
	const [gif, video] = [await download(page, 'GIF'), await download(page, 'Video')].map(probe);
	expect(gif).toMatchObject({ codec_name: 'gif', width: 1280, height: 720, frames: 6, seconds: 8 });
	expect(video).toMatchObject({ width: 1920, height: 1080, frames: 160 });
	expect(video.seconds).toBeCloseTo(8, 0);
});

test('an encoder is fetched only when asked for, and Cancel saves nothing', async ({ page }) => {
	await share(page, 'step=end', [266, 80]);
	await choose(page, 'For slides');
	const saved = [];
	page.on('download', (file) => saved.push(file.suggestedFilename()));
	const fetched = page.waitForRequest(/\.js$/);
	await page.getByRole('button', { name: 'Images' }).click();
	await fetched;
	await expect(page.getByRole('dialog').getByRole('progressbar')).toHaveAttribute(
		'value',
		/^0\.\d/
	);
	await page.getByRole('button', { name: 'Cancel' }).click();
	await choose(page, 'Export this step');
	await download(page, 'SVG');
	expect(saved).toEqual([expect.stringMatching(/\.svg$/)]);
});
