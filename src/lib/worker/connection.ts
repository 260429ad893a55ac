import { wrap, type Remote } from 'comlink';
import { accepted, type Answer } from './answers.ts';

/** The page's policy forbids the worker, or its Trusted Types do, or its script did not arrive. */
export class WorkerNotStarted extends Error {
	constructor(readonly reason: 'forbidden' | 'untrusted' | 'unloaded') {
		super(reason);
	}
}

/** A browser may report the broken policy just after the worker's error. */
const VIOLATION_DELAY_MS = 100;

/** One worker, started on first use and again after it has ended. */
export class Connection<Api> {
	private open: { api: Remote<Api>; life: AbortController } | null = null;

	/** A worker that the browser kills says nothing, so `silentSeconds` of silence count as death. */
	constructor(
		private readonly start: new () => Worker,
		private readonly silentSeconds: number
	) {}

	/** A call to a dead worker never settles, so it is raced with the signs of death. */
	async call<Value>(
		ask: (api: Remote<Api>) => Promise<Answer<Value>>,
		silentSeconds = this.silentSeconds
	): Promise<Value> {
		const { api, life } = (this.open ??= this.connect());
		const settled = new AbortController();
		// Seconds are counted one by one, so that a device's sleep is not taken for silence.
		const watchdog = setInterval(() => --silentSeconds > 0 || life.abort(), 1000);
		try {
			return accepted(
				await new Promise<Answer<Value>>((resolve, reject) => {
					life.signal.addEventListener('abort', () => reject(life.signal.reason), settled);
					ask(api).then(resolve, reject);
				})
			);
		} finally {
			clearInterval(watchdog);
			settled.abort();
		}
	}

	close() {
		this.open?.life.abort();
	}

	private connect() {
		let worker: Worker;
		try {
			worker = new this.start();
		} catch (error) {
			throw new WorkerNotStarted(error instanceof TypeError ? 'untrusted' : 'forbidden');
		}
		const life = new AbortController();
		life.signal.addEventListener('abort', () => {
			worker.terminate();
			this.open = null;
		});
		let reason: WorkerNotStarted['reason'] = 'unloaded';
		const noteViolation = ({ effectiveDirective, disposition }: SecurityPolicyViolationEvent) => {
			if (effectiveDirective === 'worker-src' && disposition === 'enforce') reason = 'forbidden';
		};
		addEventListener('securitypolicyviolation', noteViolation, life);
		worker.addEventListener('error', ({ message }) => {
			// Only an error in running code has a message.
			if (message) life.abort();
			else setTimeout(() => life.abort(new WorkerNotStarted(reason)), VIOLATION_DELAY_MS);
		});
		return { api: wrap<Api>(worker), life };
	}
}
