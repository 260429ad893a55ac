import { queryOf } from '$lib/settings/query';
import { untrack } from 'svelte';
import { on } from 'svelte/events';

/** Safari refuses more than 100 changes of the address in 30 seconds, and scrubbing makes more. */
const BURST = 20;
const INTERVAL_MS = 400;
/** Steps closer together than this come from a drag, whose frames have no time for them. */
const DRAG_MS = 60;

type Change = 'pushState' | 'replaceState';
type Writer = Record<Change, (address: string, state: object) => void>;

const WITHOUT_ROUTER: Writer = {
	pushState: (address) => history.pushState(history.state, '', address),
	replaceState: (address) => history.replaceState(history.state, '', address)
};

const butStep = (query = '') => query.replace(/[?&]step=\w+/, '');

/** The query in the browser's address bar, and its history. */
export class AddressBar {
	/** What the address says, or will say after the wait. */
	private query: string | undefined;
	private wait: ReturnType<typeof setTimeout> | undefined;
	/** When the changes made so far will have been paid for, at one for each interval. */
	private paidAt = 0;
	private askedAt = -Infinity;
	/** The router takes over once it has started. */
	writer = WITHOUT_ROUTER;

	/** `tidy` gives the one spelling of a query. `arrived` hears of those that were not written here. */
	constructor(
		private readonly tidy: (query: string) => string,
		private readonly arrived: (query: string) => void
	) {
		$effect(() => {
			const read = () => this.read();
			untrack(read);
			const stops = [
				on(window, 'popstate', read),
				on(window, 'pointerup', () => this.endDrag()),
				on(window, 'beforeunload', () => this.flush())
			];
			return () => [stops.forEach((stop) => stop()), this.endWait()];
		});
	}

	read() {
		this.endWait();
		const query = queryOf(location);
		if (this.query !== (this.query = this.tidy(query))) this.arrived(query);
	}

	replace(query: string) {
		const now = performance.now();
		const dragging = now - this.askedAt < DRAG_MS && butStep(query) === butStep(this.query);
		[this.query, this.askedAt] = [query, now];
		const due = Math.max(this.paidAt - BURST * INTERVAL_MS - now, dragging ? DRAG_MS : 0);
		this.endWait();
		if (due > 0) this.wait = setTimeout(() => this.flush(), due);
		else this.flush();
	}

	push(query: string) {
		// The entry being left must hold its last step, for Back to return to.
		this.flush();
		this.query = query;
		this.flush('pushState');
	}

	flush(change: Change = 'replaceState') {
		this.endWait();
		if (this.query === undefined || this.query === this.tidy(queryOf(location))) return;
		this.writer[change](location.pathname + this.query, {});
		this.paidAt = Math.max(this.paidAt, performance.now()) + INTERVAL_MS;
	}

	private endDrag() {
		this.askedAt = -Infinity;
		if (this.wait && this.query !== undefined) this.replace(this.query);
	}

	private endWait() {
		clearTimeout(this.wait);
		this.wait = undefined;
	}
}
