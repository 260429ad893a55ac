import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { untrack } from 'svelte';
import type { Written } from '../settings/query.ts';

const KEEP_MS = 7 * 24 * 60 * 60 * 1000;
/** Opened on first use. */
const store = createStore('slidestar', 'kept');

/** An id begins with the time at which it was made, so that old ones can be found. */
const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
const isOld = (id: string) => Date.now() - parseInt(id, 36) > KEEP_MS;

/** What a page holds that is too large for its address. It stays in this browser, under an id in the address. */
export class Kept<Value> {
	value = $state.raw<Value>();
	status = $state<'none' | 'loading' | 'ready' | 'missing' | 'unsaved'>('none');
	private id: string | undefined;

	constructor(
		linked: () => string | undefined,
		private readonly onchange: (patch: Written, kind?: 'edit') => void
	) {
		$effect.pre(() => {
			const id = linked();
			if (id !== this.id) untrack(() => void this.load(id));
		});
	}

	/** As an `edit`, the last value stays with the last entry of the history. */
	save(value: Value, kind?: 'edit', patch: Written = {}) {
		this.id = kind || this.status === 'missing' ? newId() : (this.id ?? newId());
		[this.value, this.status] = [value, 'ready'];
		this.onchange({ ...patch, kept: this.id }, kind);
		this.store();
	}

	/** On its own, for a value that has changed in place. */
	store() {
		const { id, value } = this;
		if (id) this.write(id, value).catch(() => id === this.id && (this.status = 'unsaved'));
	}

	private async write(id: string, value?: Value) {
		await set(id, value, store);
		const old = (await keys<string>(store)).filter((other) => other !== id && isOld(other));
		await delMany(old, store);
	}

	private async load(id: string | undefined) {
		[this.id, this.value, this.status] = [id, undefined, id ? 'loading' : 'none'];
		if (!id) return;
		const read = async () => get<Value>(id, store);
		const value = await read().catch(() => undefined);
		if (id === this.id && this.status === 'loading')
			[this.value, this.status] = [value, value === undefined ? 'missing' : 'ready'];
	}
}
