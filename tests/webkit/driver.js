import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { serve } from '../browser/serve.js';

const PATIENCE_MS = 30_000;

/** Asks until the answer is truthy. */
async function until(ask, what) {
	let last;
	for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(50)) {
		const answer = await ask().catch((error) => void (last = error));
		if (answer) return answer;
	}
	throw new Error(`Waited in vain for ${what}`, { cause: last });
}

/** WebKitGTK on a screen of its own, over plain WebDriver, which Playwright does not speak. */
export async function startWebKit() {
	const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x1000x24'], {
		stdio: ['ignore', 'pipe', 'ignore']
	});
	const DISPLAY = `:${String(await once(screen.stdout, 'data')).trim()}`;
	const free = await serve({});
	free.close();
	const driver = spawn('WebKitWebDriver', [`--port=${new URL(free.origin).port}`], {
		env: { ...process.env, DISPLAY },
		stdio: 'ignore'
	});
	const stop = () => [driver, screen].forEach((child) => child.kill());

	async function send(method, path, body) {
		const response = await fetch(free.origin + path, { method, body: JSON.stringify(body) });
		const { value } = await response.json();
		if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
		return value;
	}
	try {
		await until(() => send('GET', '/status'), 'the driver');
		const { sessionId } = await send('POST', '/session', { capabilities: {} });
		const command = (path, body = {}) => send('POST', `/session/${sessionId}/${path}`, body);
		await command('window/rect', { width: 1400, height: 960 });
		/** `look` gets the root that holds the lab, and the arguments. */
		const evaluate = (look, ...args) =>
			command('execute/sync', {
				script: `return (${look})(document.querySelector('slide-star')?.shadowRoot ?? document, ...arguments)`,
				args
			});
		const waitFor = (look, ...args) => until(() => evaluate(look, ...args), `${look} of ${args}`);
		return {
			open: (url) => command('url', { url }),
			evaluate,
			waitFor,
			async press(name) {
				const origin = await waitFor(
					(root, name) =>
						Array.from(root.querySelectorAll('button')).find((button) =>
							(button.getAttribute('aria-label') ?? button.textContent).trim().startsWith(name)
						),
					name
				);
				await command(`element/${Object.values(origin)[0]}/click`);
			},
			close: () => send('DELETE', `/session/${sessionId}`).finally(stop)
		};
	} catch (error) {
		stop();
		throw error;
	}
}
