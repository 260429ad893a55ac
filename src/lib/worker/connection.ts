import { wrap, type Remote } from 'comlink';
import { accepted, type Answer } from './answers.ts';

/** The worker never started, which on a working browser means that the page forbids it. */
export class WorkerForbidden extends Error {}

/** One worker, started on first use and again after it is closed. */
export class Connection<Api> {
	private open: { worker: Worker; api: Remote<Api>; closing: AbortController } | null = null;

	/** A worker that the browser kills says nothing, so `silenceMs` of silence counts as death. */
	constructor(
		private readonly start: new () => Worker,
		private readonly silenceMs?: number
	) {}

	/** A call to a dead worker never settles, so it is raced with the signs of death. */
	async call<Value>(
		ask: (api: Remote<Api>) => Promise<Answer<Value>>,
		signal?: AbortSignal
	): Promise<Value> {
		const { worker, api, closing } = (this.open ??= this.connect());
		const settled = new AbortController();
		let watchdog: ReturnType<typeof setTimeout> | undefined;
		try {
			return accepted(
				await new Promise<Answer<Value>>((resolve, reject) => {
					const die = () => reject(new Error('The worker stopped'));
					if (this.silenceMs) watchdog = setTimeout(die, this.silenceMs);
					// Only an error in running code has a message.
					worker.addEventListener(
						'error',
						(event) => (event.message ? die() : reject(new WorkerForbidden())),
						settled
					);
					closing.signal.addEventListener('abort', die, settled);
					signal?.addEventListener('abort', () => reject(signal.reason), settled);
					ask(api).then(resolve, reject);
				})
			);
		} finally {
			clearTimeout(watchdog);
			settled.abort();
		}
	}

	close() {
		this.open?.worker.terminate();
		this.open?.closing.abort();
		this.open = null;
	}

	private connect() {
		try {
			const worker = new this.start();
			return { worker, api: wrap<Api>(worker), closing: new AbortController() };
		} catch {
			throw new WorkerForbidden();
		}
	}
}
