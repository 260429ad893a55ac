import { flushSync, mount, unmount, untrack } from 'svelte';
import Guest from '../lib/lab/Guest.svelte';
import type { Timeline } from '../lib/lab/state/timeline.svelte.ts';
import type { LabSettings } from '../lib/settings/page.ts';
import { fromPairs, LAB_NAMES, merged, type Written } from '../lib/settings/query.ts';
import { kebabCase, PAGE_SETTINGS } from '../lib/settings/schema.ts';

/** The build puts the components' CSS here. A strict CSP allows an adopted sheet, but no style tag. */
const COMPONENT_CSS = '__COMPONENT_CSS__';
const HOST_CSS =
	':host{display:block;box-sizing:border-box;width:100%;overflow:hidden;border-radius:12px}' +
	':host([hidden]){display:none}';

let sharedSheet: CSSStyleSheet | undefined;

function sheetOf(css: string) {
	const sheet = new CSSStyleSheet();
	sheet.replaceSync(css);
	return sheet;
}

/** The language that `element` inherits, also from beyond any shadow roots around it. */
function languageAround(element: Element): string | undefined {
	const root = element.getRootNode();
	const parent = element.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
	return parent ? (parent.getAttribute('lang') ?? languageAround(parent)) : undefined;
}

export class SlideStar extends HTMLElement {
	static observedAttributes = LAB_NAMES.map(kebabCase);

	#settings = $state.raw<LabSettings>({});
	#attributes: Written = {};
	#guest = $state.raw<ReturnType<typeof Guest> | null>(null);
	#stopReporting = () => {};
	readonly #root = this.attachShadow({ mode: 'open' });
	/** A misspelt attribute cannot be listed among the observed ones. */
	readonly #misspellings = new MutationObserver(() => this.#readAttributes());

	connectedCallback() {
		if (this.#guest) return;
		this.#readAttributes();
		this.#misspellings.observe(this, { attributes: true });
		const settings = () => this.#settings;
		this.#guest = mount(Guest, {
			target: this.#root,
			props: {
				get settings() {
					return settings();
				},
				onchange: (changed: LabSettings) => (this.#settings = changed),
				pageLanguage: languageAround(this)
			}
		});
		this.#stopReporting = $effect.root(() => this.#report());
	}

	disconnectedCallback() {
		// An element that is only being moved is back by then, and keeps its searches.
		queueMicrotask(() => {
			if (this.isConnected || !this.#guest) return;
			this.#stopReporting();
			this.#misspellings.disconnect();
			void unmount(this.#guest);
			this.#guest = null;
		});
	}

	attributeChangedCallback(name: string) {
		this.#readAttributes(name);
	}

	play() {
		const rewind = this.#settings.step === 'end' && { step: undefined };
		this.#command((timeline) => timeline.play(), { autoplay: 'true', ...rewind });
	}

	pause() {
		this.#command((timeline) => timeline.pause(), { autoplay: undefined });
	}

	/** Pauses at a number of expansions, or at `'end'`. */
	seek(step: number | 'end') {
		const read = PAGE_SETTINGS.step.read(step);
		if (read === undefined) throw new RangeError('seek takes a whole number from 0 up, or "end"');
		const written = read === Infinity ? 'end' : String(read);
		this.#command((timeline) => timeline.seek(read), { step: written, autoplay: undefined });
	}

	/** A lab that has not started yet is told how to open instead. */
	#command(act: (timeline: Timeline) => void, opening: LabSettings) {
		// Attributes set just before must reach the lab first.
		flushSync();
		const lab = this.#guest?.lab();
		if (lab) act(lab.timeline);
		else this.#change(opening);
	}

	#change(patch: Written) {
		untrack(() => (this.#settings = merged<Written>(this.#settings, patch)));
	}

	/** Applies what changed or was just `set` again, and keeps what the visitor has changed since. */
	#readAttributes(set?: string) {
		const before = this.#attributes;
		const after = fromPairs(Array.from(this.attributes, ({ name, value }) => [name, value]));
		const changed = Object.keys({ ...before, ...after }).filter(
			(name) => before[name] !== after[name] || kebabCase(name) === set
		);
		const patch: Written = Object.fromEntries(changed.map((name) => [name, after[name]]));
		// The step at which the visitor paused belongs to the old puzzle.
		if ('start' in patch || 'goal' in patch) patch.step = after.step;
		this.#attributes = after;
		this.#change(patch);

		const height = PAGE_SETTINGS.height.read(after.height);
		sharedSheet ??= sheetOf(HOST_CSS + COMPONENT_CSS);
		this.#root.adoptedStyleSheets = [
			sharedSheet,
			...(typeof height === 'number' ? [sheetOf(`:host{height:${height}px}`)] : [])
		];
	}

	#report() {
		const lab = $derived(this.#guest?.lab());
		const step = $derived(lab?.timeline.step);
		const finished = $derived(lab && lab.runs.length > 0 && lab.timeline.atEnd ? lab.runs : null);
		// Listeners run afterwards, so that they may call this element's methods.
		const send = (type: string, detail: object) =>
			queueMicrotask(() =>
				this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }))
			);
		$effect(() => {
			if (step !== undefined) send('step', { step });
		});
		$effect(() => {
			if (finished) send('finish', { results: untrack(() => finished.map((run) => run.result)) });
		});
	}
}
